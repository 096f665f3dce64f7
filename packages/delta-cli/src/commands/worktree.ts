import type { CallOptions } from "../process/deadline.ts";
import * as schemas from "../schemas/worktree.ts";
import { startMount } from "./mount.ts";
import type { Runner } from "./runner.ts";

/** Who owns a thread's checkouts. */
export interface MountThreadOptions extends CallOptions {
  /** A stable id for this session's checkouts. The same one recovers them later. */
  owner: string;
  /** Tells Delta that the user has just asked to join. */
  join?: boolean;
}

export function worktreeCommands(runner: Runner) {
  const attachment = (name: string) => (reference: string, thread: string, options?: CallOptions) =>
    runner.ask({ name, operands: [reference], flags: { thread } }, schemas.attachment, options);

  return {
    /** Registers the top folder of a Git checkout. Each call makes a new identity: save it. */
    createWorktree: (directory: string, options?: CallOptions) =>
      runner.ask(
        { name: "worktree create", operands: [directory] },
        schemas.createdWorktree,
        options,
      ),

    listWorktrees: (options?: CallOptions) =>
      runner.ask({ name: "worktree list" }, schemas.worktreeList, options),

    /** Moves no files. The answer's `reference` has gained a suffix, and is the one to save. */
    attachWorktree: attachment("worktree attach"),

    detachWorktree: attachment("worktree detach"),

    /** Uploads an existing checkout and syncs it both ways. Stopping leaves the folder in place. */
    mountWorktree: (reference: string, directory: string, options?: CallOptions) =>
      startMount(
        runner,
        {
          name: "worktree mount",
          operands: [reference, directory],
          flags: { "existing-checkout": true },
        },
        schemas.mountedWorktree,
        options,
      ),

    /** Checks out a thread's worktrees where Delta chooses. Stopping uploads, then deletes them. */
    mountThread: (thread: string, { owner, join, ...options }: MountThreadOptions) =>
      startMount(
        runner,
        { name: "thread mount", operands: [thread], flags: { owner, join } },
        schemas.mountedThread,
        options,
      ),
  };
}
