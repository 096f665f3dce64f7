import type { OutboxRecord } from "./store.ts";

/** `idle` means that nothing is unsent, and `held` that the outbox has no `send` yet. */
export type Delivery =
  | { kind: "held" }
  | { kind: "idle" }
  | { kind: "sending" }
  | { kind: "waiting"; untilMs: number; error: Error }
  | Pause;

/** Why delivery has stopped, and whether it resumes by itself. */
export interface Pause {
  kind: "paused";
  error: Error;
  /** True while a failing disk is being tried again. Otherwise only `retry()` ends the pause. */
  resumes: boolean;
}

/** Why a batch was not delivered whole, and whether to try again. */
export interface SendFailure {
  error: Error;
  retryable: boolean;
  /** The wait that the receiver asked for. */
  retryAfterMs?: number | undefined;
  /** Makes the following batches smaller. */
  timedOut?: boolean | undefined;
}

/** How much of a batch was delivered. */
export interface SendResult {
  /** How many records, from the front, have a receipt. The rest are offered again. */
  acknowledged: number;
  failure?: SendFailure | undefined;
}

/** Delivers one batch, and settles soon after the signal aborts. A throw pauses delivery. */
export type Send = (records: OutboxRecord[], signal: AbortSignal) => Promise<SendResult>;
