import { createThreadView } from "@delta-bridge/delta-cli";
import type { ThreadListener } from "../api.ts";
import type { Context } from "../context.ts";
import { explain } from "../problems.ts";
import { createQueue } from "../queue.ts";
import { createWatcher } from "./watcher.ts";

/** Frames come in bursts, and one drawing serves a whole burst. */
const REDRAW_MS = 30;

/** The unfiltered watch, which runs only while someone is looking. */
export function createDisplay(context: Context, thread: () => string) {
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
