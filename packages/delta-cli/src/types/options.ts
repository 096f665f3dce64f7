import type { Environment, Launch } from "../process/launch.ts";
import type { Producer } from "./thread.ts";

/** Where to look for the Delta CLI, and how to start it. */
export interface FindOptions {
  /** The only program to try: a path, or a name to look up. Blank means "search for delta". */
  path?: string;
  /** Merged over this process's environment. `undefined` removes a variable. */
  env?: Environment;
  /** Starts Delta in place of a child process, such as an emulator that runs inside this one. */
  launch?: Launch;
}

/** Options of `createDeltaCli`. */
export interface DeltaCliOptions extends FindOptions {
  /** The name by which Delta's telemetry knows the calling tool. */
  integration?: string;
  /** The default time limit of every call except mounts and `authWait`. Default: 120,000. */
  timeoutMs?: number;
}

/** What every call accepts. */
export interface CallOptions {
  signal?: AbortSignal;
  /**
   * How long to wait for the answer, or for the first line of a watch or mount. Time spent queued
   * behind other commands does not count.
   */
  timeoutMs?: number;
  /** Lets every other waiting command go first. Watches, mounts and `authWait` never wait. */
  isBackground?: boolean;
}

/** Whose thread it is, and where it belongs. */
export interface CreateThreadOptions extends Producer, CallOptions {
  /** Upload in the background, so that the thread takes records at once, even offline. */
  intent?: { organization: string; visibility: "private" | "organization" };
  /** Create a child thread. Without `worktrees` it has no checkouts. */
  parent?: { thread: string; name: string; worktrees?: "shared" | "isolated" };
}

/** Who sends a batch, and when it counts as confirmed. */
export interface AppendOptions extends Producer, CallOptions {
  /** The name that teammates see on the agent's output. */
  producerName: string;
  /** Confirm once a record is on this computer, or (Delta's default) on the server. */
  acknowledge?: "local" | "server";
  /**
   * The first line's sequence number, if the lines are known to be JSON records with consecutive
   * numbers. They are then not parsed before sending, and each receipt must have the next number.
   */
  firstSequence?: number | undefined;
}

/** Options of `watch`. */
export interface WatchOptions extends CallOptions {
  /** Hides this producer's own items, and reports its turn. */
  producer?: Producer;
  /** Shows the user as present through an agent of this name. Needs `producer`. */
  participate?: string;
  /** The process whose death ends the producer's turn. By default, this one. */
  ownerPid?: number;
}

/** Options of `mountThread`. */
export interface MountThreadOptions extends CallOptions {
  /** A stable id for this session's checkouts. The same one recovers them later. */
  owner: string;
  /** Tells Delta that the user has just asked to join. */
  join?: boolean;
}
