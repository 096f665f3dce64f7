import type { Context } from "../context.ts";
import { createTask } from "../task.ts";

export interface HealingOptions {
  /** The code of what has stopped until it is tried again, if anything has. */
  failureCode: () => string | undefined;
  delivery: () => "idle" | "sending" | "stopped";
  retry: (signal: AbortSignal) => Promise<void>;
}

/** Tries again at each prompt, since the user may have cured the cause just before it. */
export function healAtPrompts(context: Context, { failureCode, delivery, retry }: HealingOptions) {
  const onError = (error: unknown) => context.log.error("retry", error);
  const task = createTask(retryWhileWanted, onError);
  let isWanted = false;
  /** An attempt that was under way at the prompt may still fail for the cause that is now cured. */
  let isTryOwed = false;
  let isStopped = false;

  async function retryWhileWanted(signal: AbortSignal) {
    while (isWanted && !signal.aborted) {
      isWanted = false;
      await retry(signal).catch((error: unknown) => signal.aborted || onError(error));
    }
  }

  function heal() {
    isWanted = true;
    if (!isStopped) void task.start();
  }

  context.onChanged(() => {
    if (!isTryOwed || delivery() !== "stopped") return;
    isTryOwed = false;
    heal();
  });

  return {
    onPrompt() {
      isTryOwed = delivery() === "sending";
      if (failureCode()) heal();
    },
    /** Delta has taken records, so the user is signed in, whatever the watch was told before. */
    onDelivered() {
      isTryOwed = false;
      if (failureCode() === "authentication_required") heal();
    },
    stop() {
      isStopped = true;
      return task.stop();
    },
  };
}
