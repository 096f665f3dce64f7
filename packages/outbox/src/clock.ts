/** Time, as something that a simulation can replace. */
export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** Rejects as soon as the signal aborts, and leaves no timer behind. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
}

// A longer timer would fire at once.
const maxTimerMs = 2 ** 31 - 1;

/** Built on the global timers, because Node's own may refuse a browser window's signal. */
export const systemClock: Clock = {
  now: () => Date.now(),
  async sleep(ms, signal) {
    signal?.throwIfAborted();
    await new Promise<void>((resolve) => {
      const timer = setTimeout(wake, Math.min(ms, maxTimerMs));
      signal?.addEventListener("abort", wake);
      function wake() {
        clearTimeout(timer);
        signal?.removeEventListener("abort", wake);
        resolve();
      }
    });
    signal?.throwIfAborted();
  },
};
