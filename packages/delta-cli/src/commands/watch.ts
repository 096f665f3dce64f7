import { badOutput } from "../error.ts";
import { taskOf } from "../process/run.ts";
import type { DeltaCli } from "../types/client.ts";
import { createFrameReader } from "../watch/read-frames.ts";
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
      const readFrame = createFrameReader(task);
      const streaming = { signal, timeoutMs, endless: true, outlines: true };
      try {
        for await (const messages of runner.stream(command, streaming)) {
          for (const message of messages) {
            if (signal?.aborted) return;
            const frame = readFrame(message);
            if (frame) yield frame;
          }
        }
        throw badOutput(`${task} ended by itself`);
      } catch (error) {
        if (!signal?.aborted) throw error;
      }
    },
  };
}
