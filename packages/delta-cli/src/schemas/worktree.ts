import * as z from "zod/mini";
import { openEnum, orNull } from "./common.ts";

const directoryState = openEnum<"waiting" | "mounted" | "restoring" | "inactive">();

export const createdWorktree = z.object({ worktree_id: z.string(), reference: z.string() });

export const attachment = z.object({ reference: z.string(), thread_id: z.string() });

export const worktreeList = z.object({
  worktrees: z.array(
    z.object({
      worktree_id: orNull(z.string()),
      reference: z.string(),
      repository: orNull(z.string()),
      timeline: orNull(z.string()),
      directories: z.array(
        z.object({
          directory: z.string(),
          state: directoryState,
          error: orNull(z.string()),
          owners: z._default(z.array(z.string()), []),
        }),
      ),
    }),
  ),
  managed_checkouts: z._default(
    z.array(
      z.object({ directory: z.string(), reference: z.string(), thread_id: orNull(z.string()) }),
    ),
    [],
  ),
});

export const mountedWorktree = z.object({ reference: z.string(), directory: z.string() });

export const mountedThread = z.object({
  thread_id: z.string(),
  owner: z.string(),
  /** A folder of links. The files are in each worktree's own `directory`. */
  directory: z.string(),
  worktrees: z.array(
    z.object({
      reference: z.string(),
      name: z.string(),
      directory: z.string(),
      state: directoryState,
    }),
  ),
});

/** The answer of `worktree list`. */
export type WorktreeList = z.infer<typeof worktreeList>;
/** The ready line of `worktree mount`. */
export type MountedWorktree = z.infer<typeof mountedWorktree>;
/** The ready line of `thread mount`. */
export type MountedThread = z.infer<typeof mountedThread>;
