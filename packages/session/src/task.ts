/** Work in the background that can be stopped, and started again after it fails. */
export interface Task {
  /** Why the last run ended, if it failed. */
  readonly failure: unknown;
  /** Starts a run unless one is going, and resolves when it ends. Never rejects. */
  start(): Promise<void>;
  stop(): Promise<void>;
}

export function createTask(
  run: (signal: AbortSignal) => Promise<void>,
  onFailure: (error: unknown) => void,
): Task {
  let current: { stopped: AbortController; ended: Promise<void> } | undefined;
  let failure: unknown;

  async function supervise(signal: AbortSignal) {
    failure = undefined;
    await run(signal).catch((error: unknown) => {
      if (signal.aborted) return;
      failure = error;
      onFailure(error);
    });
    current = undefined;
  }

  return {
    get failure() {
      return failure;
    },
    start() {
      if (current) return current.ended;
      const stopped = new AbortController();
      current = { stopped, ended: supervise(stopped.signal) };
      return current.ended;
    },
    async stop() {
      failure = undefined;
      current?.stopped.abort();
      await current?.ended;
    },
  };
}

/** Stops waiting for `work` on a signal. The work itself goes on. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(new DOMException("It was cancelled", "AbortError"));
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Like `Promise.all`, but a failure is reported only once the others have ended too. */
export async function allEnded(work: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}
