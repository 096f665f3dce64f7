import type { Problem } from "../problems.ts";
import type { FilesState, HeldFile } from "../state.ts";

// The public types of shared folders. A `path` is relative to the folder, with forward slashes.
// Teammates choose paths too, so display them as untrusted text.

/** A file of the user's that looks private. `allowFlagged` shares it knowingly. */
export interface FlaggedFile {
  path: string;
  /** In words for the user. Never the secret itself. */
  reason: string;
  /**
   * It is in the pushed history, which teammates get whole. So it cannot be kept out, and blocks the
   * share until it is allowed. Any other flagged file is only held.
   */
  isTracked: boolean;
}

/** The Git repository that Delta takes as a shared folder's identity. */
export type Repository =
  /** The folder's own. Teammates get its pushed history. */
  | { kind: "own"; url: string }
  /** An empty one whose address the user gave. It gets one empty commit, and never a file. */
  | { kind: "address"; url: string }
  /** One on this computer. Teammates see the files in Delta's web app, but may be unable to join with them. */
  | { kind: "none" };

/** What would leave a folder now. */
export interface Leaving {
  files: { path: string; bytes: number }[];
  bytes: number;
  /** What would be deleted from the thread. */
  deleting: string[];
  /** What is left out by default or by the user. A skipped link or folder is listed as one path. */
  staying: string[];
  /** The files that wait for the user's decision, with the reasons. */
  flagged: FlaggedFile[];
}

/** What sharing a folder would do. */
export type Preflight =
  | { kind: "unavailable"; problem: Problem }
  | ({
      kind: "ready";
      directory: string;
      /** Which one applies, with the `remote` that was given. */
      repository: Repository;
      /** The address of the folder's own repository, if `remote: true` could use it. */
      ownRemote: string | null;
      /** Who has or had this folder through a chat of this device, such as an address or "the organization". */
      people: string[];
      warnings: Problem[];
    } & Leaving);

/** The bytes that a file had before they were replaced or deleted. */
export interface FileVersion {
  id: string;
  path: string;
  /** When they were replaced, in milliseconds since 1970. */
  at: number;
  bytes: number;
  /** Whether they were in the folder, or in the thread's copy of it. */
  wasIn: "folder" | "thread";
}

/** The latest change to one file. What the first share or join copies is not listed. */
export interface ChangedFile {
  path: string;
  kind: "added" | "changed" | "deleted" | "conflict";
  /** In milliseconds since 1970. */
  at: number;
  /** Where the change was made: `here` by the user or their agent, or in the `thread`. */
  from: "here" | "thread";
  /** The version from before, to compare with or to restore. */
  versionId?: string | undefined;
  /** For a conflict, the path of the teammate's copy. */
  copy?: string | undefined;
}

/** What a folder has kept. It can be used after the share has ended. */
export interface FolderVersions {
  /** Newest first. They are kept for 30 days, within 1 GB. */
  versions(): Promise<FileVersion[]>;
  readVersion(id: string): Promise<Uint8Array>;
  /** Puts a version back, and keeps what it replaces. It leaves like any other edit. */
  restore(id: string): Promise<FileVersion>;
}

/** A shared or joined folder. All chats in it, and `keepFolders`, have the same one. */
export interface SharedFolder extends FolderVersions {
  readonly id: string;
  /** Where it is now. */
  readonly directory: string;
  readonly role: "owner" | "member";
  /** Of the folder as a whole. A chat's `state.files` is `stopped` as soon as that chat is paused. */
  readonly state: FilesState;
  /** Newest first, each file once. Replaced as a whole when it changes. */
  readonly changes: readonly ChangedFile[];
  /** Calls `listener` after a change of `state`, `changes` or `directory`, until the result is called. */
  subscribe(listener: () => void): () => void;
  /**
   * Lets held files sync, in either direction. An incoming file is released only with its current
   * content.
   */
  release(files: readonly HeldFile[]): Promise<void>;
  /**
   * Stops files or folders from syncing in either direction, until `letBackIn`. The thread keeps
   * what it has.
   */
  keepOut(paths: readonly string[]): Promise<void>;
  /** Undoes `keepOut`. */
  letBackIn(paths: readonly string[]): Promise<void>;
  /** Answers held deletions by copying the surviving files back. */
  putBack(paths: readonly string[]): Promise<void>;
  /** The thread's bytes of a file, to show before releasing it. Undefined if it has none here. */
  readIncoming(path: string): Promise<Uint8Array | undefined>;
  /** Answers the state `needs_approval`, and releases nothing. */
  approve(): Promise<void>;
  /** What would leave if it synced now. Show it before `resume()`. */
  preview(): Promise<Leaving>;
  /** Takes these paths, or all, off `changes`. */
  clearChanges(paths?: readonly string[]): Promise<void>;
  /** Tries again now, after the state `failed` or `halted`. */
  retry(): Promise<void>;
}

/** A folder that this device shares or has joined, or once did, as its last sync left it. */
export interface DeviceFolder extends FolderVersions {
  id: string;
  directory: string;
  role: "owner" | "member";
  /** `connected` if any of its chats is, else `paused` if any is. It does not say that a sync runs. */
  status: "connected" | "paused" | "ended";
  held: HeldFile[];
  keptOut: string[];
  /** Why it has halted, or why its state cannot be read. */
  problem: Problem | null;
}

/** One of the folders that `keepFolders` lists. */
export interface KeptFolder {
  folder: SharedFolder;
  /** Its connected and paused chats. `id` is that of `listThreads`. */
  chats: { id: string; chatId: string | null; title: string | null; isPaused: boolean }[];
}

/** Keeps the folders of a scope's connected chats in sync, whether or not those chats are open. */
export interface FolderKeeper {
  /** Those with a connected or paused chat. */
  readonly folders: readonly KeptFolder[];
  /** Calls `listener` after a change of the list or of any folder in it, until the result is called. */
  subscribe(listener: () => void): () => void;
  /** A file or folder was renamed. Shared folders at or below it follow. Both paths are absolute. */
  renamed(from: string, to: string): Promise<void>;
  /** Reads the saved chats again now. That also happens by itself. */
  refresh(): Promise<void>;
  /** Synchronously tells each mount that no open chat needs to stop. Safe to call twice. */
  close(): Promise<void>;
}

/** One of a thread's sets of files. */
export interface ThreadWorktree {
  reference: string;
  /** Chosen by a teammate: display it as untrusted text. */
  name: string;
}
