import type { Invitation, OpenSet, ReportedError } from "./common.ts";

/** Who records: a fixed name for the integration, and its own id for the session. */
export interface Producer {
  source: string;
  externalId: string;
}

/** Who can open a thread. `unlisted` is any signed-in user who has the link. */
type Visibility = OpenSet<"private" | "organization" | "unlisted">;

/** The answer of `thread create`. */
export interface CreatedThread {
  thread_id: string;
  /** False if the producer already had this thread. */
  created: boolean;
  /** For a child thread, what to pass to later commands as its thread. */
  reference?: string;
}

/** The answer of `thread share`. */
export interface SharedThread {
  thread_id: string;
  share_id: string;
  url: string;
}

/** The answer of `thread invite`, with a result for each address. */
export interface ThreadInvitations extends SharedThread {
  results: Invitation[];
}

/** The answer of `thread unshare`. */
export interface UnsharedThread {
  thread_id: string;
  visibility: Visibility;
}

/** The answer of `thread fork`. */
export interface ForkedThread {
  source_thread_id: string;
  thread_id: string;
  name: string | null;
}

/** One entry of `thread list`. */
export interface ListedThread {
  id: string;
  name: string | null;
  /** The share id, once there is one. */
  join_id: string | null;
  archived: boolean;
}

/** One entry of `thread search`. Only its id is known to be in Delta's output. */
export interface SearchHit {
  id: string;
}

/** A producer's latest turn, and whether it was taken over. */
export interface ProducerTurn {
  sequence: number;
  status: OpenSet<"running" | "finished" | "superseded">;
}

/** How far a producer has come in a thread. */
export interface ProducerState {
  source: string;
  external_id: string;
  actor_id: string | null;
  next_sequence: number;
  turn: ProducerTurn | null;
}

/** How a thread's background upload is going. */
interface Upload {
  state: OpenSet<"queued" | "uploading" | "uploaded" | "failed">;
  organization_id: string | null;
  error: ReportedError | null;
}

/** A folder on this computer that holds one of a thread's worktrees. */
interface Checkout {
  directory: string;
  state: OpenSet<"attached" | "inactive" | "detached" | "missing">;
  active?: boolean;
}

/** The answer of `thread status`. */
export interface ThreadStatus {
  thread_id: string;
  title: string | null;
  url: string | null;
  visibility: Visibility | null;
  upload: Upload | null;
  access: { state: OpenSet<"local_only" | "granted">; is_owner: boolean | null };
  /** `unavailable` means that Delta could not check, not that there are no worktrees. */
  worktrees:
    | { status: "available"; items: { reference: string; checkouts: Checkout[] }[] }
    | { status: "unavailable"; error: ReportedError };
  producer: ProducerState | null;
}

/**
 * Delta's confirmation of one record, whose sequence number is now used whatever the `disposition`.
 * `fenced` means that Delta received the record but does not show it, because its turn had been
 * ended or taken over.
 */
export interface Receipt {
  thread_id: string;
  sequence: number;
  next_sequence: number;
  duplicate: boolean;
  disposition: "recorded" | "duplicate" | "fenced";
  turn_sequence: number | null;
  version: string | null;
}
