import { DeltaCliError } from "../error.ts";
import { MAX_DELAY_MS, onAbort } from "../process/deadline.ts";
import type { DeltaCli } from "../types/client.ts";
import type { Frame } from "../types/frame.ts";
import type { WatchOptions } from "../types/options.ts";

/** The connection was lost. What was seen is stale until the next `ready` and `live`. */
interface Disconnected {
  type: "disconnected";
  error: DeltaCliError;
  retryInMs: number;
}

/** A frame, or word that the connection was lost. */
export type WatchEvent = Frame | Disconnected;

/** Options of `keepWatching`. */
export interface KeepWatchingOptions extends WatchOptions {
  /** The wait before the first reconnection, which doubles with each failure in a row. 500 ms. */
  minDelayMs?: number;
  /** Where the doubling stops. 30 s. */
  maxDelayMs?: number;
  /** Does the waiting, and ends early on the signal. Default: a real timer. */
  sleep?: (ms: number, signal?: AbortSignal) => Promise<void>;
}

// The backoff starts again only after this long, since a watch may fail right after each `live`.
const HEALTHY_AFTER_MS = 10_000;

/** Watches until aborted, reconnecting as needed. Throws the first error that is not retryable. */
export async function* keepWatching(
  delta: Pick<DeltaCli, "watch">,
  thread: string,
  { minDelayMs = 500, maxDelayMs = 30_000, sleep = pause, ...options }: KeepWatchingOptions = {},
): AsyncIterable<WatchEvent> {
  let failures = 0;
  while (!options.signal?.aborted) {
    let liveSince = Infinity;
    try {
      for await (const frame of delta.watch(thread, options)) {
        if (frame.type === "live") liveSince = performance.now();
        yield frame;
      }
      return;
    } catch (error) {
      if (!(error instanceof DeltaCliError && error.retryable)) throw error;
      if (performance.now() - liveSince > HEALTHY_AFTER_MS) failures = 0;
      const backoffMs = Math.min(minDelayMs * 2 ** failures++, maxDelayMs);
      const retryInMs = Math.max(backoffMs, error.retryAfterMs ?? 0);
      yield { type: "disconnected", error, retryInMs };
      await sleep(retryInMs, options.signal).catch(() => undefined);
    }
  }
}

async function pause(delayMs: number, signal: AbortSignal | undefined): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<undefined>();
  const wake = () => resolve(undefined);
  const timer = setTimeout(wake, Math.min(delayMs, MAX_DELAY_MS));
  const forget = onAbort(signal, wake);
  await promise;
  clearTimeout(timer);
  forget();
}
