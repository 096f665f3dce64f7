import { backoffMs } from "@delta-bridge/outbox";
import type { Context } from "../context.ts";
import { explain, isPassing, type Problem } from "../problems.ts";
import { createTask } from "../task.ts";

const BACKOFF = { firstRetryMs: 500, maxRetryMs: 60_000 };
/** After a mount has run this long, the count of failures starts again. */
const HEALTHY_AFTER_MS = 60_000;

export type Phase =
  | { kind: "idle" | "starting" | "running" }
  | { kind: "failed"; problem: Problem; retrying: boolean };

export interface SupervisorOptions {
  /** Runs until `signal` aborts, or throws why it could not go on. */
  run: (signal: AbortSignal, onReady: () => void) => Promise<void>;
  onChange: () => void;
}

/** Keeps one sync running between `start()` and `stop()`, and starts it again when it dies. */
export function supervise(
  { clock, log }: Pick<Context, "clock" | "log">,
  options: SupervisorOptions,
) {
  const task = createTask(keepRunning, (error) => log.error("mount", error));
  const waiters: (() => void)[] = [];
  let phase: Phase = { kind: "idle" };
  let nudged = new AbortController();
  let stopping = Promise.resolve();

  function become(next: Phase) {
    phase = next;
    if (phase.kind !== "starting") for (const wake of waiters.splice(0)) wake();
    options.onChange();
  }

  async function keepRunning(stopped: AbortSignal) {
    for (let failures = 0; !stopped.aborted;) {
      nudged = new AbortController();
      const woken = AbortSignal.any([stopped, nudged.signal]);
      const began = clock.now();
      try {
        become({ kind: "starting" });
        await options.run(woken, () => woken.aborted || become({ kind: "running" }));
      } catch (error) {
        if (woken.aborted) continue;
        log.error("mount", error);
        const problem = explain(error);
        const retrying = isPassing(error) || problem.code === "folder_locked";
        failures = clock.now() - began > HEALTHY_AFTER_MS ? 0 : failures + 1;
        become({ kind: "failed", problem, retrying });
        if (!retrying) await aborted(woken);
        else await clock.sleep(backoffMs(failures + 1, BACKOFF), woken).catch(() => undefined);
      }
    }
  }

  function restart() {
    if (phase.kind === "idle") return;
    nudged.abort();
    become({ kind: "starting" });
  }

  return {
    get phase() {
      return phase;
    },
    /** Starts, or tries again now. Resolves once the phase is no longer `starting`. */
    start(): Promise<void> {
      if (phase.kind === "failed") restart();
      if (phase.kind === "idle") {
        become({ kind: "starting" });
        // Wait for the previous mount's last upload first.
        void stopping.then(() => (phase.kind === "idle" ? undefined : task.start()));
      }
      if (phase.kind !== "starting") return Promise.resolve();
      return new Promise((resolve) => waiters.push(resolve));
    },
    restart,
    /** Tells the mount to stop synchronously. */
    stop() {
      if (phase.kind === "idle") return stopping;
      stopping = task.stop();
      become({ kind: "idle" });
      return stopping;
    },
  };
}

const aborted = (signal: AbortSignal) =>
  new Promise<void>((resolve) => {
    if (signal.aborted) resolve();
    signal.addEventListener("abort", () => resolve(), { once: true });
  });
