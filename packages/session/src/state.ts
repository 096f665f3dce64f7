/** Something that went wrong, in words for the user. */
export interface Problem {
  /** Stable, for programs: one of Delta's error codes or one of ours. */
  code: string;
  cause: string;
  cure: string;
}

export type Visibility = "private" | "organization";

export interface SharedThread {
  id: string;
  /** Null until Delta has made the link, which can be a while after the thread exists. */
  url: string | null;
  visibility: Visibility;
  /** Addresses that were invited from this device. They keep access after unsharing. */
  invited: string[];
  /** The checkout that is shared with the conversation, if any. */
  directory: string | null;
}

export type ShareStep = "checking" | "creating" | "files" | "history" | "audience" | "link";

export type SessionState =
  /** Nothing is recorded. `thread` is the one that an earlier share left behind. */
  | { kind: "unshared"; thread: SharedThread | null }
  | { kind: "connecting"; step: ShareStep }
  /** A share was cut short, and nothing is recorded. Sharing again finishes it. */
  | { kind: "unfinished"; problem: Problem }
  /** Recording, and delivery keeps up. */
  | { kind: "live"; thread: SharedThread; unsent: number }
  /** Recording. Delta cannot be reached, and delivery tries again by itself. */
  | { kind: "offline"; thread: SharedThread; unsent: number; problem: Problem }
  /** Recording. Delivery or file sync has stopped until `retry()`. */
  | { kind: "stalled"; thread: SharedThread; unsent: number; problem: Problem }
  /** Not recording until `resume()`. `problem` is null when the user asked for the pause. */
  | { kind: "paused"; thread: SharedThread; unsent: number; problem: Problem | null }
  /** This chat has a thread, but its saved state cannot be used, as when another process has it. */
  | { kind: "unavailable"; problem: Problem };
