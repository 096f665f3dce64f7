import type { Context } from "../context.ts";
import { createTask } from "../task.ts";

const RETRY_EVERY_MS = 10_000;
const MAX_WAITING = 10_000;

type Step = () => Promise<void> | void;

/**
 * Does steps in order. One that fails is kept, with those that follow it, and tried again now and
 * then. `inOrder` is the queue that the steps share with other work. `onLost` hears of steps
 * that will never be done.
 */
export function createSteps(
  { clock, log, changed }: Context,
  inOrder: (work: () => Promise<void>) => Promise<void>,
  onLost: () => void,
) {
  const waiting: Step[] = [];
  let failure: Error | undefined;
  const onError = (error: unknown) => log.error("subagent", error);

  async function advance() {
    const before = failure;
    try {
      for (; waiting[0]; waiting.shift()) await waiting[0]();
      failure = undefined;
    } catch (error) {
      if (!before) onError(error);
      failure = error instanceof Error ? error : new Error(String(error));
      void poll.start();
    }
    if (failure !== before) changed();
  }

  const poll = createTask(async (signal) => {
    while (failure) {
      await clock.sleep(RETRY_EVERY_MS, signal);
      await inOrder(advance);
    }
  }, onError);

  return {
    get failure() {
      return failure;
    },
    /** How many steps a failure is holding up. */
    get held() {
      return failure ? waiting.length : 0;
    },
    add: (step: Step): void =>
      void inOrder(async () => {
        if (waiting.length < MAX_WAITING) waiting.push(step);
        else onLost();
        if (!failure) await advance();
      }),
    retry: () => inOrder(advance),
    async close() {
      await inOrder(advance);
      await poll.stop();
      if (waiting.length > 0) onLost();
    },
  };
}
