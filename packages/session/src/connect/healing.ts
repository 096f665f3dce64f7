import type { Context } from "../context.ts";
import { createTask } from "../task.ts";

export interface HealingOptions {
  /** The code of the error that has stopped a part of the connection, if there is one. */
  failureCode: () => string | undefined;
  delivery: () => "idle" | "sending" | "stopped";
  retry: (signal: AbortSignal) => Promise<void>;
}

/** Retries a failed connection at each prompt, since the user may just have fixed the cause. */
export function healAtPrompts(context: Context, { failureCode, delivery, retry }: HealingOptions) {
  const task = createTask(retry, (error) => context.log.error("retry", error));
  let isWanted = false;
  let isTrying = false;
  /** An attempt that was under way at the prompt may still fail for the cause that is now cured. */
  let isTryOwed = false;
  let isStopped = false;

  /** Retries. A call during a retry queues one more. */
  async function heal() {
    isWanted = true;
    if (isTrying) return;
    isTrying = true;
    while (isWanted && !isStopped) {
      isWanted = false;
      await task.start();
    }
    isTrying = false;
  }

  context.onChanged(() => {
    if (!isTryOwed || delivery() !== "stopped") return;
    isTryOwed = false;
    void heal();
  });

  return {
    onPrompt() {
      isTryOwed = delivery() === "sending";
      if (failureCode()) void heal();
    },
    /** Delta has taken records, so the user is signed in, whatever the watch was told before. */
    onDelivered() {
      isTryOwed = false;
      if (failureCode() === "authentication_required") void heal();
    },
    stop() {
      isStopped = true;
      return task.stop();
    },
  };
}
