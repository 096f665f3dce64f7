import type { Sends } from "@delta-bridge/acp-records";
import type { Problem } from "./problems.ts";

/** Who can open a thread, beside those invited. */
export type Visibility = "private" | "organization";

/** Who can open a thread now. `unlisted` is anyone with the link, which only Delta's app can choose. */
export type Audience = Visibility | "unlisted";

/** What the user has asked for and Delta has not confirmed yet. It is retried until Delta does. */
export interface Pending {
  /**
   * Sharing has stopped on this device, but in Delta the thread may still be open to others, have
   * its folder attached or show a running turn.
   */
  stop: boolean;
  organization: boolean;
  invitations: string[];
}

/** The thread that a chat is bound to. */
export interface SharedThread {
  id: string;
  /** The title that Delta last reported. It is untrusted text. */
  title: string | null;
  /** Null until Delta has made the link, which can be a while after the thread exists. */
  url: string | null;
  /**
   * The reference by which a thread without a link, such as a child thread, was joined. Delta may
   * not accept its `id`.
   */
  reference?: string;
  /** The audience that Delta last reported or, while a change is pending, the wider of the two. */
  visibility: Audience;
  /** Addresses that Delta has invited for this device. They keep access after unsharing. */
  invited: string[];
  /** Addresses that Delta would not invite, and why. */
  refused: { email: string; message: string }[];
  pending: Pending;
  /** True if a member or a follower is the user who owns the thread. */
  isOwn?: boolean;
  /** The folder that is in sync with the thread while it is connected, if any. */
  directory: string | null;
  /** What goes to the thread, beyond prompts, replies, plans and titles. */
  sends: Sends;
  /** `member` has joined with an agent, and `follower` without one. */
  role: "owner" | "member" | "follower";
}

/** A file that is not synced until the user approves it. Other files go on syncing. */
export interface HeldFile {
  /**
   * Relative to the folder, with forward slashes. A teammate may have chosen it: do not trust it.
   */
  path: string;
  /** `out` is from this computer to the thread. */
  direction: "out" | "in";
  change: "write" | "delete";
  /** In words for the user. Never the secret itself. */
  reason: string;
  /** For programs, such as `secret`, `private_path`, `instructions` or `many_deletions`. */
  codes: string[];
  /**
   * Identifies what the user was shown, so that an approval applies to that. Absent if approval
   * cannot help, as with an unreadable file.
   */
  ticket?: string | undefined;
}

/** The fields of every `FilesState` that has a folder. */
export interface FolderFacts {
  directory: string;
  /** Sorted by path. */
  held: HeldFile[];
  keptOut: string[];
}

/**
 * The state of a chat's file sync. `syncing` means only that a mount is running: Delta cannot tell
 * whether a teammate's latest change has arrived.
 */
export type FilesState =
  | { kind: "none" }
  | ({ kind: "starting" | "syncing" } & FolderFacts)
  /** This chat has stopped syncing, but the other chats in `keptBy` still sync the folder. */
  | ({ kind: "stopped"; keptBy: string[] } & FolderFacts)
  /**
   * Nothing syncs until `approveFiles()`, as after a branch switch or when the folder was emptied.
   */
  | ({ kind: "needs_approval"; problem: Problem } & FolderFacts)
  /**
   * Nothing syncs while the problem lasts, as when the folder is gone. Sync then resumes by itself.
   */
  | ({ kind: "halted"; problem: Problem } & FolderFacts)
  /** The mount does not run. */
  | ({ kind: "failed"; problem: Problem; retrying: boolean } & FolderFacts)
  /**
   * Version 0.1 synced this folder. The owner must share it again, and a joiner must join again.
   */
  | ({ kind: "outdated"; problem: Problem } & FolderFacts);

/** Someone ended this chat's latest turn from Delta. It is cleared by the next prompt or pause. */
export interface Takeover {
  /**
   * The teammate's name, which is untrusted text. Null if Delta has not said who, or if the turn
   * was ended with Stop.
   */
  by: string | null;
}

/**
 * How far Delta has uploaded the records that it has received. Until `uploaded`, some may be on
 * this computer only.
 */
export type UploadState = "queued" | "uploading" | "uploaded" | "failed";

/** The fields of every `SessionState` in which the chat is connected to its thread. */
export interface Connected {
  thread: SharedThread;
  /** Records that Delta has not taken yet. */
  unsent: number;
  upload: UploadState;
  files: FilesState;
  takeover: Takeover | null;
  /** Who else is in the thread now, and whose turn is running. The names are untrusted text. */
  people: string[];
  working: string | null;
}

/** The step that a share is at. */
export type ShareStep = "checking" | "creating" | "files" | "history" | "audience" | "link";

/** All that an app needs to draw a session. */
export type SessionState =
  /** Not recording. `thread` is what an earlier share left, and `problem` why a share failed or a stop is pending. */
  | {
      kind: "unshared";
      thread: SharedThread | null;
      files?: FilesState;
      unsent?: number;
      problem?: Problem;
    }
  | { kind: "connecting"; step: ShareStep }
  /** A share was cut short, and nothing is recorded. Sharing again finishes it. */
  | { kind: "unfinished"; problem: Problem }
  /** Recording, and delivery keeps up. */
  | ({ kind: "live" } & Connected)
  /** Recording. Delta cannot be reached, and delivery tries again by itself. */
  | ({ kind: "offline"; problem: Problem } & Connected)
  /** Recording. Delivery or receiving has stopped until `retry()`. */
  | ({ kind: "stalled"; problem: Problem } & Connected)
  /** Not recording until `resume()`. `problem` is null when the user asked for the pause. */
  | ({ kind: "paused"; problem: Problem | null } & Connected)
  /** This chat has a thread, but its saved state cannot be used, as when another process has it. */
  | { kind: "unavailable"; problem: Problem };
