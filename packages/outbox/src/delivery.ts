import type { OutboxRecord } from "./store.ts";

/** `idle` means that nothing is unsent. Only `retry()` ends a pause. */
export type Delivery =
  | { kind: "idle" }
  | { kind: "sending" }
  | { kind: "waiting"; untilMs: number; error: Error }
  | { kind: "paused"; error: Error };

export interface SendFailure {
  error: Error;
  retryable: boolean;
  /** The wait that the receiver asked for. */
  retryAfterMs?: number | undefined;
  /** Makes the following batches smaller. */
  timedOut?: boolean | undefined;
}

export interface SendResult {
  /** How many records, from the front, have a receipt. The rest are offered again. */
  acknowledged: number;
  failure?: SendFailure | undefined;
}

/** Delivers one batch, and settles soon after the signal aborts. A throw pauses delivery. */
export type Send = (records: OutboxRecord[], signal: AbortSignal) => Promise<SendResult>;
