import { badOutput } from "../error.ts";
import { parseMessage } from "../process/failure.ts";
import { taskOf } from "../process/run.ts";
import { frame, isNewerFrame } from "../schemas/frame.ts";
import type { DeltaCli } from "../types/client.ts";
import { createBudget } from "../watch/budget.ts";
import type { Runner } from "./runner.ts";
import { producerFlags } from "./thread.ts";

export function watchCommand(runner: Runner): Pick<DeltaCli, "watch"> {
  return {
    async *watch(thread, options = {}) {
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
