import { backoffMs } from "@delta-bridge/outbox";

const MINUTE_MS = 60_000;
const BUSY_MS = 2 * MINUTE_MS;
const QUIET_MS = 15 * MINUTE_MS;
const QUIET_AFTER_MS = 24 * 60 * MINUTE_MS;
const BACKOFF = { firstRetryMs: 2 * BUSY_MS, maxRetryMs: 30 * MINUTE_MS };

/** The last look into a thread, and how many in a row have failed. */
export interface Look {
  atMs: number;
  failures: number;
}

/** When to look next into a thread that is not being watched. */
export function dueAtMs(last: Look | undefined, activeAtMs: number): number {
  if (!last) return 0;
  const usualMs = last.atMs - activeAtMs < QUIET_AFTER_MS ? BUSY_MS : QUIET_MS;
  return last.atMs + Math.max(usualMs, last.failures > 0 ? backoffMs(last.failures, BACKOFF) : 0);
}
