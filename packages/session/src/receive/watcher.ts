import { createThreadView, keepWatching } from "@delta-bridge/delta-cli";
import type { Frame, ThreadView, WatchOptions } from "@delta-bridge/delta-cli";
import type { Context } from "../context.ts";
import { createTask } from "../task.ts";

export type WatchContext = Pick<Context, "delta" | "clock"> & {
  log: Pick<Context["log"], "error">;
};

export interface WatcherOptions {
  thread: () => string;
  watch?: () => Omit<WatchOptions, "signal">;
  /** Called when `view`, `outage` or `failure` has changed. */
  onChange: () => void;
}

/** One `thread watch`, kept open through reconnections between `start()` and `stop()`. */
export function createWatcher({ delta, clock, log }: WatchContext, options: WatcherOptions) {
  const { thread, watch, onChange } = options;
  let view: ThreadView | undefined;
  let outage: Error | undefined;
  let isStarted = false;
  const frameListeners: ((frame: Frame) => void)[] = [];

  async function run(signal: AbortSignal) {
    const sleep = (ms: number) => clock.sleep(ms, signal);
    let next = createThreadView();
    for await (const event of keepWatching(delta, thread(), { ...watch?.(), sleep, signal })) {
      if (event.type === "ready") next = createThreadView();
      next.apply(event);
      if (event.type === "disconnected") {
        log.error("watch", event.error);
        // A reset is Delta's routine way to send a fresh snapshot.
        if (event.error.code !== "watch_reset") outage = event.error;
      } else {
        if (event.type === "live") [view, outage] = [next, undefined];
        for (const listener of frameListeners) listener(event);
      }
      if (view === next || event.type === "disconnected") onChange();
    }
  }

  const task = createTask(run, (error) => {
    log.error("watch", error);
    onChange();
  });

  return {
    /** The last whole snapshot and its later changes. In a partial one, items would seem removed. */
    get view() {
      return view;
    },
    /** Why it is reconnecting. */
    get outage() {
      return outage;
    },
    /** Why it has given up. */
    get failure() {
      return task.failure;
    },
    /** Whether its first snapshot is on its way. */
    get isConnecting() {
      return isStarted && !view && !outage && !task.failure;
    },
    onFrame: (listener: (frame: Frame) => void) => void frameListeners.push(listener),
    start() {
      isStarted = true;
      void task.start();
    },
    async stop() {
      isStarted = false;
      await task.stop();
      view = outage = undefined;
    },
  };
}

export type Watcher = ReturnType<typeof createWatcher>;
