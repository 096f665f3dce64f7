import * as z from "zod/mini";
import type {
  Attachment,
  CreatedWorktree,
  MountedThread,
  MountedWorktree,
  WorktreeList,
} from "../types/worktree.ts";
import { openEnum, orNull, type Schema } from "./common.ts";

const directoryState = openEnum<"waiting" | "mounted" | "restoring" | "inactive">();

export const createdWorktree = z.object({
  worktree_id: z.string(),
  reference: z.string(),
}) satisfies Schema<CreatedWorktree>;

export const attachment = z.object({
  reference: z.string(),
  thread_id: z.string(),
}) satisfies Schema<Attachment>;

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
}) satisfies Schema<WorktreeList>;

export const mountedWorktree = z.object({
  reference: z.string(),
  directory: z.string(),
}) satisfies Schema<MountedWorktree>;

export const mountedThread = z.object({
  thread_id: z.string(),
  owner: z.string(),
  directory: z.string(),
  worktrees: z.array(
    z.object({
      reference: z.string(),
      name: z.string(),
      directory: z.string(),
      state: directoryState,
    }),
  ),
}) satisfies Schema<MountedThread>;
