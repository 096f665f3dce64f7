import { DeltaCliError } from "../error.ts";

/** A caller's signal and time limit, as one signal whose reason is a `DeltaCliError`. */
export interface Deadline {
  signal: AbortSignal;
  /** Drops the time limit and goes on following the caller's signal. */
  lift: () => void;
  release: () => void;
}

// A longer delay overflows `setTimeout`, which then fires at once.
export const MAX_DELAY_MS = 2 ** 31 - 1;

export function startDeadline(task: string, timeoutMs: number, outer?: AbortSignal): Deadline {
  validateTimeout(timeoutMs);
  const controller = new AbortController();
  const expire = () => {
    const message = `${task} gave no answer within ${timeoutMs / 1000} s`;
    controller.abort(new DeltaCliError(message, { code: "timeout", retryable: true }));
  };
  const timer = setTimeout(expire, Math.min(timeoutMs, MAX_DELAY_MS));
  const forget = onAbort(outer, () => controller.abort(cancellation(task, outer)));
  const lift = () => clearTimeout(timer);
  const release = () => {
    lift();
    forget();
  };
  return { signal: controller.signal, lift, release };
}

export const cancellation = (task: string, signal: AbortSignal | undefined) =>
  new DeltaCliError(`${task} was cancelled`, { code: "cancelled", cause: signal?.reason });

export function validateTimeout(timeoutMs: number): void {
  if (!(timeoutMs > 0)) throw new RangeError(`timeoutMs must be above 0; got ${timeoutMs}`);
}

/**
 * Calls `listener` on abort, or now if that has happened. Returns a way to stop listening.
 * Node's own helpers are avoided because they reject the AbortSignal of Electron's renderer.
 */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (signal?.aborted) listener();
  else signal?.addEventListener("abort", listener, { once: true });
  return () => signal?.removeEventListener("abort", listener);
}
