import { badOutput } from "../error.ts";
import type { CallOptions } from "../process/deadline.ts";
import { parseMessage } from "../process/failure.ts";
import { taskOf } from "../process/run.ts";
import { frame, isNewerFrame, type Frame } from "../schemas/frame.ts";
import { createBudget } from "../watch/budget.ts";
import type { Runner } from "./runner.ts";
import { producerFlags, type Producer } from "./thread.ts";

/** Whose eyes a watch is for. */
export interface WatchOptions extends CallOptions {
  /** Hides this producer's own items, and reports its turn. */
  producer?: Producer;
  /** Shows the user as present through an agent of this name. Needs `producer`. */
  participate?: string;
  /** The process whose death ends the producer's turn. By default, this one. */
  ownerPid?: number;
}

export function watchCommand(runner: Runner) {
  return {
    /**
     * One connection: a snapshot, then changes. An abort or a `break` ends it quietly, any other
     * ending throws, and the child is gone either way. `followThread` adds reconnection.
     */
    async *watch(thread: string, options: WatchOptions = {}): AsyncIterable<Frame> {
      const { producer, participate, ownerPid, signal, timeoutMs } = options;
      const flags = {
        ...(producer && producerFlags(producer)),
        participate,
        "owner-pid": ownerPid,
      };
      const command = { name: "thread watch", operands: [thread], flags };
      const task = taskOf(command);
      const spend = createBudget();
      try {
        for await (const messages of runner.stream(command, { signal, timeoutMs, endless: true })) {
          for (const message of messages) {
            if (signal?.aborted) return;
            if (isNewerFrame(message.json)) continue;
            const next = parseMessage(task, frame, message);
            spend(next, message.text.length);
            yield next;
          }
        }
        throw badOutput(`${task} ended by itself`);
      } catch (error) {
        if (!signal?.aborted) throw error;
      }
    },
  };
}
