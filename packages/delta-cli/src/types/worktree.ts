import type { OpenSet } from "./common.ts";

/** Whether a worktree's folder is in sync. */
type DirectoryState = OpenSet<"waiting" | "mounted" | "restoring" | "inactive">;

/** The answer of `worktree create`. */
export interface CreatedWorktree {
  worktree_id: string;
  reference: string;
}

/** The answer of `worktree attach` and `worktree detach`. */
export interface Attachment {
  reference: string;
  thread_id: string;
}

/** A worktree that this computer knows. */
interface ListedWorktree {
  worktree_id: string | null;
  reference: string;
  repository: string | null;
  timeline: string | null;
  directories: {
    directory: string;
    state: DirectoryState;
    error: string | null;
    owners: string[];
  }[];
}

/** The answer of `worktree list`. */
export interface WorktreeList {
  worktrees: ListedWorktree[];
  /** The checkouts that Delta made itself. */
  managed_checkouts: { directory: string; reference: string; thread_id: string | null }[];
}

/** The ready line of `worktree mount`. */
export interface MountedWorktree {
  reference: string;
  directory: string;
}

/** The ready line of `thread mount`. */
export interface MountedThread {
  thread_id: string;
  owner: string;
  /** A folder of links. The files are in each worktree's own `directory`. */
  directory: string;
  worktrees: { reference: string; name: string; directory: string; state: DirectoryState }[];
}
