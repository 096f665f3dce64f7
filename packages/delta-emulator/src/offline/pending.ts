import { join } from "node:path";
import type { Context } from "../computer/context.ts";
import type { Failure } from "../errors.ts";
import { Ledger } from "../storage/ledger.ts";
import type { RecordEvent, ThreadEvent } from "../thread/events.ts";
import type { ThreadState } from "../thread/state.ts";

/** The part of a thread's state that records change. */
export type Conversation = Pick<ThreadState, "title" | "outcome" | "producers">;

export const conversationOf = ({ title, outcome, producers }: ThreadState): Conversation => ({
  title,
  outcome,
  producers,
});

/** Records that one computer has given receipts for, and that the server does not have yet. */
export interface Pending {
  user: string;
  /** The version of the thread that they follow. */
  baseVersion: number;
  /** The pending records are the events after this version of the pending ledger. */
  since: number;
  /** The conversation with the pending records applied. */
  conversation: Conversation;
  /** When the upload that is under way ends, in epoch ms. */
  dueAt?: number;
  /** Why the last upload failed. */
  error?: Failure;
}

type Home = Pick<Context, "home">;

export const pendingFolder = ({ home }: Home): string => join(home, "pending");

/** Its state is null while the server has everything. */
export const pendingLedger = (context: Home, key: string): Ledger<Pending | null, ThreadEvent> =>
  new Ledger(join(pendingFolder(context), key));

/** What is pending for a thread, as of one moment. */
export function readPending(context: Home, key: string) {
  const ledger = pendingLedger(context, key);
  const version = ledger.version();
  const pending = version > 0 && ledger.stateAt(version);
  if (!pending) return undefined;
  const events = (after = 0) => [...ledger.events(Math.max(pending.since, after), version)];
  return { ...pending, version, events };
}

export const isRecord = (event: ThreadEvent): event is RecordEvent => event.type === "record";

/** The error for pending records that the server refuses. The user must fork or discard them. */
export const rejection: Failure = {
  code: "reload_required",
  message: "the thread changed while this computer was offline; fork or discard the changes",
};

export const isRejected = (pending?: Pending): boolean => pending?.error?.code === rejection.code;
