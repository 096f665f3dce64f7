import { DeltaCliError, type Mount } from "@delta-bridge/delta-cli";
import { backoffMs } from "@delta-bridge/outbox";
import type { Context } from "../context.ts";
import { explain } from "../problems.ts";
import type { FilesState } from "../state.ts";
import { createTask } from "../task.ts";

const BACKOFF = { firstRetryMs: 500, maxRetryMs: 60_000 };
/** A mount that has lasted this long has proved the earlier failures to be over. */
const HEALTHY_AFTER_MS = 60_000;

export interface SupervisorOptions {
  /** Starts a mount that ends with `signal`, or gives what the user has to settle first. */
  mount: (signal: AbortSignal) => Promise<Mount | FilesState>;
  /** Runs after a working mount was stopped on purpose. */
  afterStop?: () => Promise<void>;
  onChange: () => void;
}

/** Keeps one mount running between `start()` and `stop()`, and starts it again when it dies. */
export function superviseMount(
  { clock, log }: Pick<Context, "clock" | "log">,
  options: SupervisorOptions,
) {
  const task = createTask(run, (error) => log.error("mount", error));
  const waiters: (() => void)[] = [];
  let state: FilesState = { kind: "none" };
  let nudged = new AbortController();
  let stopping = Promise.resolve();
  let isWanted = false;

  function become(next: FilesState) {
    state = next;
    if (state.kind !== "starting") for (const wake of waiters.splice(0)) wake();
    options.onChange();
  }

  /** Resolves after `ms`, or sooner on a nudge or a stop. */
  const rest = (ms: number, signal: AbortSignal) =>
    ms === Infinity ? aborted(signal) : clock.sleep(ms, signal).catch(() => undefined);

  async function run(stopped: AbortSignal) {
    let current: Mount | undefined;
    let failures = 0;
    const show = (next: FilesState) => {
      if (!stopped.aborted) become(next);
    };
    while (!stopped.aborted) {
      nudged = new AbortController();
      const woken = AbortSignal.any([stopped, nudged.signal]);
      const began = clock.now();
      let waitMs = Infinity;
      try {
        if (!current) show({ kind: "starting" });
        const next = await options.mount(stopped);
        if ("kind" in next) {
          show(next);
        } else {
          // The old mount goes only once the new one is ready, so the folder never disappears.
          await current?.stop();
          current = next;
          show({ kind: "syncing" });
          const death = await Promise.race([next.ended, aborted(woken)]);
          if (!death) continue;
          current = undefined;
          throw death;
        }
      } catch (error) {
        if (woken.aborted) continue;
        log.error("mount", error);
        const retrying = error instanceof DeltaCliError && error.retryable;
        failures = clock.now() - began > HEALTHY_AFTER_MS ? 0 : failures + 1;
        if (retrying) waitMs = backoffMs(failures + 1, BACKOFF);
        show({ kind: "failed", problem: explain(error), retrying });
      }
      await rest(waitMs, woken);
    }
    if (current && !(await current.ended)) await options.afterStop?.();
  }

  const settled = () =>
    new Promise<void>((resolve) => {
      if (state.kind === "starting") waiters.push(resolve);
      else resolve();
    });

  return {
    get state() {
      return state;
    },
    async start() {
      isWanted = true;
      if (state.kind === "syncing") return;
      if (state.kind !== "starting" && state.kind !== "none") nudged.abort();
      become({ kind: "starting" });
      // A stop that is still uploading goes first.
      void stopping.then(() => (isWanted ? task.start() : undefined));
      await settled();
    },
    /** Replaces the running mount with a new one. */
    remount: () => nudged.abort(),
    stop() {
      isWanted = false;
      stopping = task.stop();
      become({ kind: "none" });
      return stopping;
    },
  };
}

const aborted = (signal: AbortSignal) =>
  new Promise<undefined>((resolve) => {
    if (signal.aborted) resolve(undefined);
    signal.addEventListener("abort", () => resolve(undefined), { once: true });
  });
