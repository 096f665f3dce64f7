import type { Sends } from "@delta-bridge/acp-records";
import type { Problem } from "./problems.ts";

/** Who can open a thread, beside those invited. */
export type Visibility = "private" | "organization";

/** Who can open a thread now. `unlisted` is anyone with the link, which only Delta's app can choose. */
export type Audience = Visibility | "unlisted";

/** What the user has asked for, and Delta has not confirmed yet. It is tried until Delta has. */
export interface Pending {
  /** Sharing has stopped here, but Delta may still show the audience, the folder or a turn. */
  stop: boolean;
  organization: boolean;
  invitations: string[];
}

/** The thread that a chat is bound to. */
export interface SharedThread {
  id: string;
  /** As Delta last gave it. Remote text. */
  title: string | null;
  /** Null until Delta has made the link, which can be a while after the thread exists. */
  url: string | null;
  /** What a thread without a link was joined by, as a child is. Its `id` may not resolve. */
  reference?: string;
  /** As Delta last gave it, or wider while a change is pending. */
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

/** A file that does not cross until the user says so. It stops nothing else. */
export interface HeldFile {
  /** Relative to the folder, with forward slashes. Remote text. */
  path: string;
  /** `out` is from this computer to the thread. */
  direction: "out" | "in";
  change: "write" | "delete";
  /** In words for the user. Never the secret itself. */
  reason: string;
  /** For programs, such as `secret`, `private_path`, `instructions` or `many_deletions`. */
  codes: string[];
  /** Stands for what the user was shown. Absent if releasing cannot help, as with an unreadable file. */
  ticket?: string | undefined;
}

/** What every state has in which there is a folder. */
export interface FolderFacts {
  directory: string;
  /** Sorted by path. */
  held: HeldFile[];
  keptOut: string[];
}

/** `syncing` says that a mount runs. Nothing can say that a teammate's last change has arrived. */
export type FilesState =
  | { kind: "none" }
  | ({ kind: "starting" | "syncing" } & FolderFacts)
  /** This chat has stopped its sync, but `keptBy` other chats in the folder still sync it. */
  | ({ kind: "stopped"; keptBy: string[] } & FolderFacts)
  /** Nothing crosses until `approveFiles()`: after a branch switch, say, or when the folder was emptied. */
  | ({ kind: "needs_approval"; problem: Problem } & FolderFacts)
  /** Nothing crosses until the cause ends, as when the folder is gone. It then goes on by itself. */
  | ({ kind: "halted"; problem: Problem } & FolderFacts)
  /** The mount does not run. */
  | ({ kind: "failed"; problem: Problem; retrying: boolean } & FolderFacts)
  /** Version 0.1 synced this folder. The owner shares it again, and a joiner joins again. */
  | ({ kind: "outdated"; problem: Problem } & FolderFacts);

/** The latest turn of this chat was ended from Delta. It lasts until the next prompt or pause. */
export interface Takeover {
  /** A teammate's name, which is remote text. Null when Delta has not said who, or for a Stop. */
  by: string | null;
}

/** Of what Delta has taken. Until it says `uploaded`, some may be on this computer only. */
export type UploadState = "queued" | "uploading" | "uploaded" | "failed";

/** What every state has in which the chat is tied to its thread. */
export interface Connected {
  thread: SharedThread;
  /** Records that Delta has not taken yet. */
  unsent: number;
  upload: UploadState;
  files: FilesState;
  takeover: Takeover | null;
  /** Who else is in the thread now, and whose turn is running. Remote text. */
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
