import type { Worktree } from "@delta-bridge/delta-cli";
import type { FilesState } from "../state.ts";

/** The files of one chat, whether they are the user's own checkout or a joined thread's. */
export interface Files {
  readonly state: FilesState;
  /** Starts to sync, or tries again now. Resolves once `state` is no longer `starting`. */
  start(): Promise<void>;
  /** Signals the mount in this very tick, which may be the last before the window closes. */
  stop(): Promise<void>;
  /** Resolves once the mount of a folder that the chat has given up is gone. */
  settled(): Promise<unknown>;
  approve(): Promise<void>;
  allow(flagged: string[]): Promise<void>;
  /** Stops the mount if the folder has gained something that would have kept it from starting. */
  recheck(): Promise<void>;
  /** The mounted checkouts beside the one that the agent works in. */
  otherCheckouts(): string[];
  onWorktrees(worktrees: readonly Worktree[]): void;
  close(): Promise<void>;
}
