import type { SendResult } from "./delivery.ts";
import type { Settings } from "./options.ts";
import { sizeOf, type OutboxRecord } from "./store.ts";

/** The size limit for the next batch, and the count of failures in a row. */
export interface Pace {
  batchBytes: number;
  failures: number;
}

type Step =
  | { kind: "continue" }
  | { kind: "wait"; delayMs: number; error: Error }
  | { kind: "pause"; error: Error };

/** Decides what follows a send. */
export function nextStep(
  { batch, result, pace }: { batch: OutboxRecord[]; result: SendResult; pace: Pace },
  settings: Settings,
): { step: Step; pace: Pace } {
  const { acknowledged, failure } = result;
  if (!failure && acknowledged > 0) {
    return { step: { kind: "continue" }, pace: { ...pace, failures: 0 } };
  }

  const failures = acknowledged > 0 ? 1 : pace.failures + 1;
  // Half of what was really sent: halving a cap that the batch never reached would change nothing.
  const sentBytes = batch.reduce((sum, record) => sum + sizeOf(record), 0);
  const batchBytes = failure?.timedOut ? Math.min(pace.batchBytes, sentBytes) / 2 : pace.batchBytes;
  const next = { batchBytes, failures };

  // A send that took no record has not failed, but retrying at once would be a busy loop.
  const error = failure?.error ?? new Error("The receiver is not taking records yet.");
  if (failure && !failure.retryable) return { step: { kind: "pause", error }, pace: next };

  const delayMs = failure?.retryAfterMs ?? backoffMs(failures, settings);
  return { step: { kind: "wait", delayMs, error }, pace: next };
}

/** How waits grow while failures go on. */
export interface Backoff {
  firstRetryMs: number;
  maxRetryMs: number;
  /** A source of jitter, from 0 up to 1, which takes off up to half. Default: none. */
  random?: () => number;
}

/** The wait after this many failures in a row. It doubles with each. */
export function backoffMs(failures: number, backoff: Backoff): number {
  const { firstRetryMs, maxRetryMs, random = () => 1 } = backoff;
  const longestMs = Math.min(firstRetryMs * 2 ** (failures - 1), maxRetryMs);
  return Math.round((longestMs * (1 + random())) / 2);
}
