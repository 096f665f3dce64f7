import type { DeviceOptions } from "../api.ts";

/** Options of `findThreads` and `openInDelta`. */
export type FindOptions = Pick<DeviceOptions, "delta" | "signal">;

/** A thread that Delta has on this computer, whichever program made it. */
export interface FoundThread {
  threadId: string;
  /** What to give to `joinThread`, `followThread` or `openInDelta`. */
  reference: string;
  /** Untrusted text from Delta. */
  title: string | null;
  /** False for one that was never uploaded, which has no link and cannot be joined. */
  isUploaded: boolean;
  isArchived: boolean;
}

/** The result of `findThreads`. */
export interface FoundThreads {
  threads: FoundThread[];
  /** The limit was reached, so more threads may match. */
  isCut: boolean;
}

/** What `openInDelta` opened. */
export interface Opened {
  link: string;
  /** True if Delta has no link for the requested child thread, so that `link` is its parent's. */
  isParent: boolean;
}

/** A thread in which an agent on this device changed a file. */
export interface ChangingThread {
  threadId: string;
  /** What to give to `followThread` or `openInDelta`. */
  reference: string;
  /** Untrusted text from Delta. */
  title: string | null;
  /**
   * When the thread's latest change to the file was recorded. For a change made before the chat was
   * shared, this is the time of the share.
   */
  recordedAtMs: number;
}

/** A file or folder that was moved or, without `to`, deleted. Both paths are absolute. */
export interface FileMove {
  from: string;
  to?: string | undefined;
}
