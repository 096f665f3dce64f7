import { randomUUID } from "node:crypto";
import { basename } from "node:path";
import type { Context } from "../computer/context.ts";
import { CommandError } from "../errors.ts";
import { changeThread, type Thread } from "../thread/access.ts";
import type { ThreadState } from "../thread/state.ts";
import { changeWorktree, localWorktrees, refuseManaged, type LocalWorktree } from "./checkouts.ts";
import { inspectCheckout } from "./git.ts";
import { attachedReference, worktreeIdOf } from "./store.ts";

export function createWorktree(context: Context, path: string): LocalWorktree {
  const { directory: origin, remote } = inspectCheckout(path);
  refuseManaged(context, origin);
  const identity = { id: randomUUID(), name: basename(origin), origin, remote };
  const worktree = { ...identity, attached: false, threads: [], mounts: [] };
  localWorktrees(context).commit((all = []) => ({ state: [...all, worktree] }));
  return worktree;
}

function requireOwnWorktrees({ parent }: ThreadState): void {
  if (parent?.worktrees !== "shared") return;
  throw new CommandError("invalid_reference", "this child has its parent's worktrees");
}

/** Returns the reference in its attached form. */
export function attach(context: Context, thread: Thread, worktree: LocalWorktree): string {
  const { id, name, origin } = worktree;
  const reference = attachedReference(id);
  requireOwnWorktrees(thread.state);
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
  changeWorktree(context, id, (local) => {
    local.attached = true;
    local.threads = [...new Set([...local.threads, thread.id])];
  });
  return reference;
}

/** Returns the reference in its attached form. */
export function detach(context: Context, thread: Thread, anyReference: string): string {
  const id = worktreeIdOf(anyReference);
  const reference = attachedReference(id);
  requireOwnWorktrees(thread.state);
  changeThread(context, thread, (state) => {
    const worktrees = state.worktrees.filter((attachment) => attachment.reference !== reference);
    if (worktrees.length < state.worktrees.length) return { state: { ...state, worktrees } };
    throw new CommandError("invalid_reference", `${reference} is not attached to the thread`);
  });
  localWorktrees(context).commit((all = []) => {
    const local = all.find((worktree) => worktree.id === id);
    if (local) local.threads = local.threads.filter((other) => other !== thread.id);
    return { state: all };
  });
  return reference;
}
