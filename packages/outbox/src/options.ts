import { systemClock, type Clock } from "./clock.ts";
import type { Send } from "./delivery.ts";
import type { OutboxStore } from "./store.ts";

/** Options of `openOutbox`. */
export interface OutboxOptions {
  store: OutboxStore;
  /** Without it, records are saved and held until `deliverWith` is called. */
  send?: Send | undefined;
  clock?: Clock | undefined;
  /** Halves after each timeout, until the backlog is gone. Default: 8,000,000. */
  maxBatchBytes?: number;
  /** Past this much unsaved text `isFull` is true, and past twice it `append` refuses. Default: 32 MiB. */
  maxUnsavedBytes?: number | undefined;
  /** The longest wait after a first failure. It doubles with each that follows. Default: 1,000. */
  firstRetryMs?: number;
  /** Where the doubling stops. A failure's own `retryAfterMs` may be longer. Default: 60,000. */
  maxRetryMs?: number;
  /** The source of jitter, from 0 up to 1. Default: `Math.random`. */
  random?: () => number;
}

export type Settings = ReturnType<typeof settle>;

export function settle(options: OutboxOptions) {
  const { store, send, clock = systemClock, random = Math.random } = options;
  const { maxBatchBytes = 8_000_000, firstRetryMs = 1000, maxRetryMs = 60_000 } = options;
  const { maxUnsavedBytes = 32 * 1024 * 1024 } = options;
  const amounts = { maxBatchBytes, maxUnsavedBytes, firstRetryMs, maxRetryMs };
  for (const [name, value] of Object.entries(amounts)) {
    if (!(value > 0)) throw new RangeError(`${name} must be above 0; got ${value}`);
  }
  return { store, send, clock, random, ...amounts };
}
