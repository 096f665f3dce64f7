import type { Command, CommandContext } from "../cli/command.ts";
import { createLifetime } from "../cli/lifetime.ts";
import { printLines } from "../cli/output.ts";
import { isSignedIn, requireSession, type Context } from "../computer/context.ts";
import { requireSettled } from "../computer/slow-threads.ts";
import { CommandError } from "../errors.ts";
import { createThreadMount } from "../mount/thread-mount.ts";
import { noteExit } from "../sync/after-exit.ts";
import { startLiveSync, type LiveSync } from "../sync/live-sync.ts";
import { canSee, openThread, requireAccess } from "../thread/access.ts";
import { ancestryOf, currentState } from "../thread/family.ts";
import { parseReference } from "../thread/ids.ts";
import type { Attachment } from "../thread/state.ts";
import { findWorktree, localWorktrees, referenceOf } from "../worktree/checkouts.ts";
import { refuseManaged, registerMount } from "../worktree/checkouts.ts";
import { inspectCheckout } from "../worktree/git.ts";
import { snapshotLedger } from "../worktree/store.ts";

const canUpload = (context: Context) => isSignedIn(context) && !context.settings.offline;

function reportFailedUpload({ settings }: Context): void {
  if (settings.fileUploads !== "fail") return;
  throw new CommandError("failed", "the last upload failed", { reason: "remote", retryable: true });
}

export const worktreeMount: Command = {
  positionals: ["REF", "DIR"],
  flags: ["existing-checkout"],
  async run(initial, args) {
    if (!args.has("existing-checkout")) {
      throw new CommandError("invalid_invocation", "the emulator needs --existing-checkout");
    }
    const worktree = findWorktree(localWorktrees(initial).read(), args.get("REF"));
    const { directory, remote } = inspectCheckout(args.get("DIR"));
    refuseManaged(initial, directory);
    if (remote !== worktree.remote) {
      throw new CommandError("invalid_reference", `${directory} belongs to another repository`);
    }
    for (const key of worktree.threads.flatMap((id) => parseReference(id)?.key ?? [])) {
      requireSettled(initial, key, "worktree mount");
    }
    registerMount(initial, worktree, { directory, pid: initial.process.pid });

    const lifetime = createLifetime(initial);
    let sync: LiveSync | undefined;
    for await (const context of lifetime.wakeUps()) {
      const { settings } = context;
      requireSession(context);
      if (settings.offline) continue;
      if (sync) {
        sync.poll(settings);
        continue;
      }
      sync = startLiveSync(context, { ...worktree, directory }, lifetime, settings.remount);
      const ready = { operation: "mounted", reference: referenceOf(worktree), directory };
      await printLines([ready], context);
    }
    const context = lifetime.current();
    if (sync && canUpload(context)) {
      sync.upload();
      noteExit(context, worktree.id, lifetime.pid);
      reportFailedUpload(context);
    }
    return undefined;
  },
};

export const threadMount: Command = {
  positionals: ["THREAD"],
  options: { owner: "text" },
  flags: ["join"],
  required: ["owner"],
  async run(initial, args) {
    const { server } = initial;
    const thread = openThread(initial, args.get("THREAD"));
    if (thread.state.worktrees.length === 0 && initial.settings.emptyMount === "rejected") {
      throw new CommandError("failed", "the thread has no worktrees", { reason: "no_worktrees" });
    }
    const owner = args.get("owner");
    const lifetime = createLifetime(initial);
    const mount = createThreadMount(initial, lifetime, { owner, threadId: thread.id });
    const failed = new Set<string>();
    let linked: string | undefined;
    let announced = false;

    /** Checks a worktree out, unless it has not had its first upload yet. */
    function prepare(attachment: Attachment): void {
      const { reference } = attachment;
      if (mount.checkouts.has(reference) || failed.has(reference)) return;
      const snapshot = snapshotLedger(server, reference).read();
      try {
        if (snapshot) mount.add(attachment, snapshot);
      } catch (error) {
        // If a worktree that was attached later fails, keep the others mounted. The next mount
        // reports the error.
        if (!announced || !(error instanceof CommandError)) throw error;
        failed.add(reference);
      }
    }

    async function update(context: CommandContext, attachments: Attachment[]): Promise<void> {
      attachments.forEach(prepare);
      for (const { sync } of mount.checkouts.values()) sync.poll(context.settings);
      const worktrees = attachments
        .flatMap(({ reference }) => mount.checkouts.get(reference) ?? [])
        .map(({ reference, name, directory }) => ({
          reference,
          name,
          directory,
          state: "mounted",
        }));
      if (!announced && worktrees.length < attachments.length) return;
      if (linked !== JSON.stringify(worktrees)) mount.link(attachments);
      linked = JSON.stringify(worktrees);
      if (announced) return;
      announced = true;
      const ready = { thread_id: thread.id, owner, directory: mount.folder, worktrees };
      await printLines([{ operation: "mounted", ...ready }], context);
    }

    lifetime.wakeOn(ancestryOf(server, thread.state).map(({ directory }) => directory));
    try {
      for await (const context of lifetime.wakeUps()) {
        requireSession(context);
        if (context.settings.offline) continue;
        const state = currentState(server, thread.ledger);
        requireAccess(context, state);
        await update(context, state.worktrees);
      }
    } finally {
      const context = lifetime.current();
      const isUploading = canUpload(context) && context.settings.fileUploads === "succeed";
      if (isUploading && canSee(context, currentState(server, thread.ledger))) mount.release();
    }
    reportFailedUpload(lifetime.current());
    return undefined;
  },
};
