import type { DeviceOptions } from "../api.ts";

/** Options of `findThreads` and `openInDelta`. */
export type FindOptions = Pick<DeviceOptions, "delta" | "signal">;

/** A thread that Delta has on this computer, whichever program made it. */
export interface FoundThread {
  threadId: string;
  /** What to give to `joinThread`, `followThread` or `openInDelta`. */
  reference: string;
  /** Remote text. */
  title: string | null;
  /** False for one that was never uploaded, which has no link and cannot be joined. */
  isUploaded: boolean;
  isArchived: boolean;
}

/** What `findThreads` gives. */
export interface FoundThreads {
  threads: FoundThread[];
  /** The limit was reached, so more threads may match. */
  isCut: boolean;
}

/** What `openInDelta` has shown. */
export interface Opened {
  link: string;
  /** Delta has no link for the child that was asked for, so this is its parent's. */
  isParent: boolean;
}

/** A thread in which an agent on this device changed a file. */
export interface ChangingThread {
  threadId: string;
  /** What to give to `followThread` or `openInDelta`. */
  reference: string;
  /** Remote text. */
  title: string | null;
  /** When its latest change to the file was recorded: for a chat's past, the time of the share. */
  recordedAtMs: number;
}

/** A file or folder that was moved or, without `to`, deleted. Both paths are absolute. */
export interface FileMove {
  from: string;
  to?: string | undefined;
}
