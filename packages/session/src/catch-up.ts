import { backoffMs, type Clock, systemClock } from "@delta-bridge/outbox";
import type { DeliverOptions, DeviceThread } from "./api.ts";
import { deliverUnsent } from "./device-threads.ts";
import { explain, type Problem } from "./problems.ts";
import type { SharedThread } from "./state.ts";

const BACKOFF = { firstRetryMs: 5000, maxRetryMs: 15 * 60_000 };

/** Delivers what closed chats left unsent or pending. It is idle while nothing is left. */
export interface CatchUp {
  /**
   * Checks for leftover work as soon as possible. Call it at start-up, and when a chat closes with
   * something unsent or pending.
   */
  wake(): void;
  /** Why the last attempt could not finish this thread, or null. */
  problemOf(id: string): Problem | null;
  /**
   * Suspends delivery until `work` has settled, because delivery holds a thread's lock. `work`
   * starts at once, and is given a promise that resolves when the locks are free.
   */
  giveWay<T>(work: (free: Promise<void>) => Promise<T>): Promise<T>;
  /** Stops for good. Resolves once its processes are gone. */
  close(): Promise<void>;
}

/** Whether Delta has yet to confirm something that the user asked for. */
export function hasPending(thread: SharedThread | null): boolean {
  const pending = thread?.pending;
  return (
    pending !== undefined &&
    (pending.stop || pending.organization || pending.invitations.length > 0)
  );
}

/**
 * Whether a thread needs another attempt. One whose state cannot be read (`unsent` is null) does
 * not, since retrying would not help.
 */
const isLeft = ({ thread, unsent, problem }: DeviceThread) =>
  hasPending(thread) || (unsent !== null && (unsent > 0 || problem !== null));

/** Repeats `deliver`, with a growing delay, until nothing is left. */
export function scheduleDelivery(
  deliver: (signal: AbortSignal) => Promise<DeviceThread[]>,
  clock: Clock,
): CatchUp {
  let run: { stopped: AbortController; ended: Promise<void> } | undefined;
  let waiting: AbortController | undefined;
  let threads: DeviceThread[] = [];
  /** Why the threads could not even be listed. */
  let failure: Problem | null = null;
  let failures = 0;
  let isWanted = false;
  let givingWay = 0;
  let isClosed = false;

  async function tryOnce(signal: AbortSignal) {
    try {
      [threads, failure] = [await deliver(signal), null];
    } catch (error) {
      if (!signal.aborted) [threads, failure] = [[], explain(error)];
    }
    if (signal.aborted) isWanted = true;
    else if (failure !== null || threads.some(isLeft)) {
      waiting = new AbortController();
      clock.sleep(backoffMs(++failures, BACKOFF), waiting.signal).then(want, () => undefined);
    }
  }

  function begin() {
    if (!isWanted || run || givingWay > 0 || isClosed) return;
    isWanted = false;
    waiting?.abort();
    const stopped = new AbortController();
    const ended = tryOnce(stopped.signal).finally(() => {
      run = undefined;
      begin();
    });
    run = { stopped, ended };
  }

  function want() {
    isWanted = true;
    begin();
  }

  async function stop() {
    run?.stopped.abort();
    await run?.ended;
  }

  return {
    wake() {
      failures = 0;
      want();
    },
    problemOf: (id) => threads.find((thread) => thread.id === id)?.problem ?? failure,
    async giveWay(work) {
      givingWay++;
      try {
        return await work(stop());
      } finally {
        givingWay--;
        begin();
      }
    },
    close() {
      isClosed = true;
      waiting?.abort();
      return stop();
    },
  };
}

/** Runs `deliverUnsent` with retries, for a long-running host. It starts at the first `wake()`. */
export const createCatchUp = (options: Omit<DeliverOptions, "signal"> = {}): CatchUp =>
  scheduleDelivery((signal) => deliverUnsent({ ...options, signal }), options.clock ?? systemClock);
