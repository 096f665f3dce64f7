import * as schemas from "../schemas/worktree.ts";
import type { WorktreeCalls } from "../types/client.ts";
import type { CallOptions } from "../types/options.ts";
import { startMount } from "./mount.ts";
import type { Runner } from "./runner.ts";

export function worktreeCommands(runner: Runner): WorktreeCalls {
  const attachment = (name: string) => (reference: string, thread: string, options?: CallOptions) =>
    runner.ask({ name, operands: [reference], flags: { thread } }, schemas.attachment, options);

  return {
    createWorktree: (directory, options) =>
      runner.ask(
        { name: "worktree create", operands: [directory] },
        schemas.createdWorktree,
        options,
      ),

    listWorktrees: (options) =>
      runner.ask({ name: "worktree list" }, schemas.worktreeList, options),

    attachWorktree: attachment("worktree attach"),

    detachWorktree: attachment("worktree detach"),

    mountWorktree: (reference, directory, options) =>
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

    mountThread: (thread, { owner, join, ...options }) =>
      startMount(
        runner,
        { name: "thread mount", operands: [thread], flags: { owner, join } },
        schemas.mountedThread,
        options,
      ),
  };
}
