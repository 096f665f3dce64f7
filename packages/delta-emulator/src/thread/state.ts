import { join } from "node:path";
import { emailOf } from "../account/people.ts";
import type { Context } from "../computer/context.ts";
import type { Failure } from "../errors.ts";
import { Ledger } from "../storage/ledger.ts";
import type { ThreadEvent, TurnStatus } from "./events.ts";
import { shareUrl } from "./ids.ts";

/** `unlisted` lets in any signed-in user who has the link. Only the app can choose it. */
export const visibilities = ["private", "organization", "unlisted"] as const;
export type Visibility = (typeof visibilities)[number];

export type Outcome = "completed" | "stopped" | "failed";

export interface Producer {
  source: string;
  externalId: string;
  nextSequence: number;
  /** Its latest turn. At most one producer of a thread has a running one. */
  turn: { sequence: number; status: TurnStatus; user: string } | null;
}

export interface Upload {
  organizationId: string;
  visibility: Visibility;
  /** When the thread reaches the server, in epoch ms; null while it is queued. */
  doneAt: number | null;
  /** Why the last attempt failed. */
  error?: Failure;
}

export interface Attachment {
  reference: string;
  name: string;
  /** The Git checkout that the worktree was made from. */
  origin: string;
  /** Set on an isolated child's copy: its original, and the version that was last merged. */
  copy?: { of: string; mergedVersion: number };
}

/** What makes a thread a child. */
export interface Parent {
  key: string;
  rootKey: string;
  /** One for each level below the thread at the top. */
  steps: string[];
  name: string;
  kind: "subagent" | "subthread";
  worktrees: "shared" | "isolated" | "none";
}

/** A running watch that names a producer. */
export interface Watch {
  pid: number;
  ownerPid: number;
  user: string;
  producer: string;
  /** The name given to `--participate`. */
  agent?: string;
  /** The status that the producer's running turn gets if the owner process dies. */
  deathStatus: Exclude<TurnStatus, "running">;
}

export interface ThreadState {
  key: string;
  owner: string;
  /** The computer that created it, and the only one to have it before the upload. */
  home: string;
  createdAt: number;
  title: string | null;
  upload: Upload | null;
  /** The addresses of the owner and of those invited. */
  members: string[];
  /** The addresses of those who keep access because they opened it before its audience changed. */
  visitors?: string[];
  /** Addresses whose access was revoked. Only a new invitation lets them in again. */
  revoked: string[];
  worktrees: Attachment[];
  parent: Parent | null;
  /** The keys of its direct children. */
  children: string[];
  watches: Watch[];
  /** How the latest turn ended. */
  outcome: Outcome | null;
  /** By producer key. */
  producers: Record<string, Producer>;
  /** How often each computer has changed the conversation, by its home. */
  changes?: Record<string, number>;
  /** The version of each computer's pending records that was last uploaded, by its home. */
  received?: Record<string, number>;
}

export type ThreadLedger = Ledger<ThreadState, ThreadEvent>;

export const threadsFolder = (server: string): string => join(server, "threads");

export const threadLedger = (server: string, key: string): ThreadLedger =>
  new Ledger(join(threadsFolder(server), key));

export const isUploaded = ({ upload }: ThreadState): boolean =>
  upload?.doneAt != null && upload.doneAt <= Date.now();

/** Null for a child, although its status may show a link: see the setting `childLinks`. */
export const urlOf = (state: ThreadState): string | null =>
  isUploaded(state) && !state.parent ? shareUrl(state.key) : null;

export const newThread = ({ user, home }: Context, key: string): ThreadState => ({
  key,
  owner: user,
  home,
  createdAt: Date.now(),
  title: "Recorded conversation",
  upload: null,
  members: [emailOf(user)],
  revoked: [],
  worktrees: [],
  parent: null,
  children: [],
  watches: [],
  outcome: null,
  producers: {},
});
