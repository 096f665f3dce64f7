import { randomUUID } from "node:crypto";
import { basename } from "node:path";
import type { Command } from "../cli/command.ts";
import { wakeUps } from "../cli/lifetime.ts";
import { printLines } from "../cli/output.ts";
import { requireSession } from "../computer/context.ts";
import { readSettings } from "../computer/settings.ts";
import { CommandError } from "../errors.ts";
import { changeThread, openThread } from "../thread/access.ts";
import { directoriesOf, findWorktree, localWorktrees } from "../worktree/checkouts.ts";
import { registerMount, type LocalWorktree } from "../worktree/checkouts.ts";
import { inspectCheckout } from "../worktree/git.ts";
import { attachedReference, timelineOf, worktreeIdOf } from "../worktree/store.ts";
import { createUploader } from "../worktree/upload.ts";

const referenceOf = ({ id, attached }: LocalWorktree) => (attached ? attachedReference(id) : id);

export const worktreeCreate: Command = {
  positionals: ["DIR"],
  run(context, args) {
    const { directory: origin, remote } = inspectCheckout(args.get("DIR"));
    const id = randomUUID();
    const worktree = { id, name: basename(origin), origin, remote, attached: false, mounts: [] };
    localWorktrees(context).commit((all = []) => ({ state: [...all, worktree] }));
    return { operation: "created", worktree_id: id, reference: id };
  },
};

export const worktreeList: Command = {
  run(context) {
    const live = context.settings.offline
      ? { state: "waiting", error: "offline" }
      : { state: "mounted", error: null };
    const worktrees = (localWorktrees(context).read() ?? []).map((worktree) => ({
      worktree_id: worktree.attached ? null : worktree.id,
      reference: referenceOf(worktree),
      repository: worktree.name,
      timeline: timelineOf(worktree.id),
      directories: directoriesOf(worktree).map(({ directory, active }) => ({
        directory,
        ...(active ? live : { state: "inactive", error: null }),
        owners: [],
      })),
    }));
    return { operation: "listed", worktrees, managed_checkouts: [] };
  },
};

const attachmentSyntax = {
  positionals: ["REF"],
  options: { thread: "text" as const },
  required: ["thread"],
};

export const worktreeAttach: Command = {
  ...attachmentSyntax,
  run(context, args) {
    const { id, name, origin } = findWorktree(localWorktrees(context).read(), args.get("REF"));
    const reference = attachedReference(id);
    const thread = openThread(context, args.get("thread"));
    changeThread(context, thread, (state) => {
      const existing = state.worktrees.find((attachment) => attachment.origin === origin);
      if (!existing) state.worktrees.push({ reference, name, origin });
      else if (existing.reference !== reference || context.settings.reattach === "rejected") {
        throw new CommandError("failed", `the thread already has a worktree for ${origin}`, {
          reason: "worktree_conflict",
        });
      }
      return { state };
    });
    localWorktrees(context).commit((all = []) => {
      findWorktree(all, id).attached = true;
      return { state: all };
    });
    return { operation: "attached", reference, thread_id: thread.id };
  },
};

export const worktreeDetach: Command = {
  ...attachmentSyntax,
  run(context, args) {
    const reference = attachedReference(worktreeIdOf(args.get("REF")));
    const thread = openThread(context, args.get("thread"));
    changeThread(context, thread, (state) => {
      const worktrees = state.worktrees.filter((attachment) => attachment.reference !== reference);
      if (worktrees.length < state.worktrees.length) return { state: { ...state, worktrees } };
      throw new CommandError("invalid_reference", `${reference} is not attached to the thread`);
    });
    return { operation: "detached", reference, thread_id: thread.id };
  },
};

export const worktreeMount: Command = {
  positionals: ["REF", "DIR"],
  flags: ["existing-checkout"],
  async run(initial, args) {
    if (!args.has("existing-checkout")) {
      throw new CommandError("invalid_invocation", "the emulator needs --existing-checkout");
    }
    const worktree = findWorktree(localWorktrees(initial).read(), args.get("REF"));
    const checkout = inspectCheckout(args.get("DIR"));
    const { directory } = checkout;
    if (checkout.remote !== worktree.remote) {
      throw new CommandError("invalid_reference", `${directory} belongs to another repository`);
    }
    registerMount(initial, worktree.id, directory);
    const upload = createUploader(initial.server, worktree.id, checkout);

    let announced = false;
    for await (const context of wakeUps(initial, [directory])) {
      requireSession(context);
      if (context.settings.offline) continue;
      upload();
      if (announced) continue;
      announced = true;
      const ready = { operation: "mounted", reference: referenceOf(worktree), directory };
      await printLines([ready], context.settings);
    }
    if (announced && !readSettings(initial.home).offline) upload();
    return undefined;
  },
};
