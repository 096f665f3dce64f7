import { backoffMs } from "@delta-bridge/outbox";
import type { Context } from "../context.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { wanted, type Owed } from "../lifecycle.ts";
import { isPassing } from "../problems.ts";
import { createTask } from "../task.ts";
import type { AccountGuard } from "./account.ts";
import { fulfil, type OwnWriting } from "./fulfil.ts";

const BACKOFF = { firstRetryMs: 200, maxRetryMs: 30_000 };

/** Sends Delta the requests that are saved in the binding ("wishes"), retrying until all are done. */
export function pursueWishes(
  context: Context,
  binding: HeldBinding,
  { account, writing }: { account: AccountGuard; writing: OwnWriting },
) {
  const { clock, log, changed } = context;
  const owed = () => wanted(binding.value).owed;
  let outage: unknown;
  let nudged = new AbortController();
  let rounds = 0;
  let isStopped = true;
  let isHeld = false;
  let isClosed = false;

  /** Tries each kind of request, even if another kind fails. Resolves to the errors. */
  async function round(signal: AbortSignal): Promise<unknown[]> {
    const failures = new Map<Owed["to"], unknown>();
    try {
      await account.confirm(signal);
    } catch (error) {
      return [error];
    }
    for (let next; (next = owed().find(({ to }) => !failures.has(to)));) {
      signal.throwIfAborted();
      const { to } = next;
      await fulfil(next, { context, binding, writing, signal }).catch((error: unknown) => {
        signal.throwIfAborted();
        failures.set(to, error);
        log.error(to, error);
      });
      changed();
    }
    // The user may sign in again to fix this, perhaps with another account.
    if (failures.size > 0) account.doubt();
    return [...failures.values()];
  }

  async function pursue(signal: AbortSignal) {
    for (let failed = 1; owed().length > 0; failed++) {
      nudged = new AbortController();
      const failures = await round(signal);
      signal.throwIfAborted();
      outage = failures.find(isPassing);
      // Stop at an error that only the user can fix, unless another is being retried anyway.
      if (failures.length > 0 && !outage) throw failures[0];
      rounds++;
      changed();
      if (!outage) continue;
      const woken = AbortSignal.any([signal, nudged.signal]);
      await clock.sleep(backoffMs(failed, BACKOFF), woken).catch(() => (failed = 0));
    }
    outage = undefined;
  }

  const task = createTask(pursue, changed);
  // A wish can come just as a run is ending.
  const launch = () =>
    void task.start().then(() => !isStopped && !task.failure && owed().length > 0 && launch());

  function start() {
    if (isHeld || isClosed) return;
    isStopped = false;
    nudged.abort();
    if (owed().length > 0) launch();
  }

  function stop() {
    isStopped = true;
    return task.stop();
  }

  function release() {
    if (!isHeld) return;
    isHeld = false;
    start();
  }

  return {
    /** Why it is trying again. */
    get outage() {
      return owed().length > 0 ? outage : undefined;
    },
    /** Why it has stopped until `start()`. */
    get failure() {
      return owed().length > 0 ? task.failure : undefined;
    },
    /** Tries now, if anything is owed. */
    start,
    stop,
    /** Stops for good. What is still owed waits for the binding's next holder. */
    close() {
      isClosed = true;
      return stop();
    },
    /** Stops, and stays stopped until `release()` or `tried()`. */
    hold() {
      isHeld = true;
      return stop();
    },
    release,
    /** Resolves once all has been tried, whether or not it worked, or on the signal. */
    async tried(signal: AbortSignal) {
      const before = rounds;
      isHeld = false;
      start();
      const isOver = () => rounds > before || owed().length === 0 || task.failure !== undefined;
      await context.until(isOver, signal);
    },
    /** Resolves once nothing is owed. */
    async fulfilled(signal: AbortSignal) {
      if (owed().length === 0) return;
      if (!isStopped) start();
      await context.until(() => owed().length === 0 || task.failure !== undefined, signal);
      signal.throwIfAborted();
      if (owed().length > 0) throw task.failure;
    },
  };
}
