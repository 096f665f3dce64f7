import { setImmediate } from "node:timers/promises";
import type { Clock } from "@delta-bridge/outbox";

const pendingWork = () => process.getActiveResourcesInfo().join();

/** Resolves once nothing is left to happen until the clock moves. */
export async function settle(): Promise<void> {
  // A change of a file reaches its watcher one turn later.
  for (let calm = 0, isDiskBusy = false; calm < 3; calm++) {
    // Without `ref` the event loop sleeps until the disk answers, instead of spinning.
    await setImmediate(undefined, { ref: !isDiskBusy });
    const pending = pendingWork();
    isDiskBusy = pending.includes("Req");
    if (isDiskBusy || pending.includes("Immediate")) calm = -1;
  }
}

/** Resolves between two disk operations, when a copy of a folder is what a crash could leave. */
export async function diskAtRest(): Promise<void> {
  do await setImmediate();
  while (pendingWork().includes("Req"));
}

/** Lets work go on for a moment, and leaves it unfinished. */
export async function tick(turns: number): Promise<void> {
  for (let turn = 0; turn < turns; turn++) await setImmediate();
}

/** A clock that moves only when it is told to. */
export function createClock() {
  const sleepers = new Map<() => void, number>();
  let now = 0;
  const clock: Clock = {
    now: () => now,
    async sleep(ms, signal) {
      signal?.throwIfAborted();
      await new Promise<void>((resolve) => {
        const wake = () => {
          sleepers.delete(wake);
          signal?.removeEventListener("abort", wake);
          resolve();
        };
        sleepers.set(wake, now + ms);
        signal?.addEventListener("abort", wake);
      });
      signal?.throwIfAborted();
    },
  };
  return {
    ...clock,
    async advance(ms: number) {
      await settle();
      now += ms;
      for (const [wake, dueAt] of [...sleepers]) if (dueAt <= now) wake();
    },
  };
}
