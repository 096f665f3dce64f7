import { createDeltaCli, createThreadView } from "@delta-bridge/delta-cli";
import { systemClock } from "@delta-bridge/outbox";
import type { DeviceOptions, ThreadListener } from "../api.ts";
import { explain } from "../problems.ts";
import { createQueue } from "../queue.ts";
import { createWatcher, type WatchContext } from "./watcher.ts";

/** Frames come in bursts, so listeners are called at most once in this time. */
const REDRAW_MS = 30;

/** The watch that includes the chat's own items. It runs only while it has a listener. */
export function createDisplay(context: WatchContext, thread: () => string) {
  const listeners = new Set<ThreadListener>();
  const watcher = createWatcher(context, { thread, onChange: schedule });
  const inOrder = createQueue();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function draw() {
    timer = undefined;
    const error = watcher.failure ?? watcher.outage;
    if (!watcher.view && !error) return;
    for (const listener of [...listeners]) {
      try {
        listener(watcher.view ?? createThreadView(), error ? explain(error) : null);
      } catch (thrown) {
        context.log.error("listener", thrown);
      }
    }
  }

  function schedule() {
    timer ??= setTimeout(draw, REDRAW_MS);
  }

  /** Runs or stops the watch, as the listeners call for. It also restarts one that has failed. */
  const refresh = () => inOrder(() => (listeners.size > 0 ? watcher.start() : watcher.stop()));

  return {
    refresh,
    watch(listener: ThreadListener) {
      listeners.add(listener);
      schedule();
      void refresh();
      return () => {
        listeners.delete(listener);
        void refresh();
      };
    },
    async close() {
      listeners.clear();
      await Promise.all([watcher.stop(), refresh()]);
      clearTimeout(timer);
      timer = undefined;
    },
  };
}

/**
 * Reports any thread as it changes, such as a child by its `reference`, through reconnections. It
 * binds nothing, and nobody sees the reader. The function that it returns stops it.
 */
export function watchThread(
  thread: string,
  listener: ThreadListener,
  { delta = createDeltaCli(), clock = systemClock }: Pick<DeviceOptions, "delta" | "clock"> = {},
): () => Promise<void> {
  // The listener hears of each problem, so there is nothing left to log.
  const display = createDisplay({ delta, clock, log: { error: () => undefined } }, () => thread);
  display.watch(listener);
  return () => display.close();
}
