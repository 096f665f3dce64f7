import type { Command } from "../cli/command.ts";
import { requireConnection } from "../computer/context.ts";
import { requireSettled } from "../computer/slow-threads.ts";
import { openThread } from "../thread/access.ts";
import { attach, createWorktree, detach } from "../worktree/attachments.ts";
import { directoriesOf, findWorktree, localWorktrees, referenceOf } from "../worktree/checkouts.ts";
import { timelineOf } from "../worktree/store.ts";

export const worktreeCreate: Command = {
  positionals: ["DIR"],
  run(context, args) {
    const { id } = createWorktree(context, args.get("DIR"));
    return { operation: "created", worktree_id: id, reference: id };
  },
};

export const worktreeList: Command = {
  run(context) {
    const all = localWorktrees(context).read() ?? [];
    const { offline, fileUploads } = context.settings;
    const live =
      offline || fileUploads === "fail"
        ? { state: "waiting", error: offline ? "offline" : "upload failed" }
        : { state: "mounted", error: null };
    const worktrees = all.map((worktree) => ({
      worktree_id: worktree.attached ? null : worktree.id,
      reference: referenceOf(worktree),
      repository: worktree.name,
      timeline: timelineOf(worktree.id),
      directories: directoriesOf(context, worktree).map(({ directory, active, managed }) => ({
        directory,
        ...(active ? live : { state: "inactive", error: null }),
        owners: managed ? [managed.owner] : worktree.threads,
      })),
    }));
    const managedCheckouts = all.flatMap((worktree) =>
      directoriesOf(context, worktree).flatMap(({ directory, managed }) =>
        managed ? { directory, reference: referenceOf(worktree), thread_id: managed.threadId } : [],
      ),
    );
    return { operation: "listed", worktrees, managed_checkouts: managedCheckouts };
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
    const worktree = findWorktree(localWorktrees(context).read(), args.get("REF"));
    const thread = openThread(context, args.get("thread"));
    requireSettled(context, thread.state.key, "worktree attach");
    const reference = attach(context, thread, worktree);
    return { operation: "attached", reference, thread_id: thread.id };
  },
};

export const worktreeDetach: Command = {
  ...attachmentSyntax,
  run(context, args) {
    const thread = openThread(context, args.get("thread"));
    if (context.settings.offlineDetach === "rejected") requireConnection(context);
    const reference = detach(context, thread, args.get("REF"));
    return { operation: "detached", reference, thread_id: thread.id };
  },
};
