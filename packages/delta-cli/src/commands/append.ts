import { setImmediate } from "node:timers/promises";
import * as z from "zod/mini";
import { amend, badOutput, DeltaCliError } from "../error.ts";
import { parseMessage } from "../process/failure.ts";
import { isJson } from "../process/messages.ts";
import { taskOf } from "../process/run.ts";
import { receipt } from "../schemas/thread.ts";
import type { DeltaCli } from "../types/client.ts";
import type { Receipt } from "../types/thread.ts";
import type { Runner } from "./runner.ts";
import { producerFlags } from "./thread.ts";

/** How much of a batch is checked in one go: a few milliseconds' worth. */
const SLICE_LENGTH = 1_000_000;

const numberedRecord = z.object({ sequence: z.int() });

export function appendCommand(runner: Runner): Pick<DeltaCli, "append"> {
  return {
    async append(thread, lines, options) {
      const sent = await sequencesOf(lines, options.firstSequence);
      const receipts: Receipt[] = [];
      if (sent.length === 0) return receipts;
      const { producerName, acknowledge } = options;
      const command = {
        name: "thread append",
        operands: [thread],
        flags: { ...producerFlags(options), "producer-name": producerName, acknowledge },
        input: `${lines.join("\n")}\n`,
      };
      const task = taskOf(command);
      try {
        for await (const messages of runner.stream(command, options)) {
          // Lines that are not JSON are skipped. If one was a receipt, the exit explains more.
          for (const message of messages.filter(isJson)) {
            const next = parseMessage(task, receipt, message);
            if (next.sequence !== sent[receipts.length]) {
              throw badOutput(`${task} confirmed record ${next.sequence} out of turn`);
            }
            receipts.push(next);
          }
        }
        if (receipts.length === sent.length) return receipts;
        throw badOutput(`${task} confirmed only ${receipts.length} of ${sent.length} records`);
      } catch (error) {
        throw error instanceof DeltaCliError ? amend(error, { receipts }) : error;
      }
    },
  };
}

async function sequencesOf(lines: readonly string[], first: number | undefined): Promise<number[]> {
  const broken = lines.findIndex((line) => line.includes("\n"));
  if (broken !== -1) throw refusal(broken, "contains a line break");
  if (first !== undefined) return lines.map((_, index) => first + index);

  const sequences: number[] = [];
  let length = 0;
  for (const line of lines) {
    if (length > SLICE_LENGTH) length = await setImmediate(0);
    sequences.push(sequenceOf(line, sequences.length));
    length += line.length;
  }
  return sequences;
}

const refusal = (index: number, problem: string, cause?: unknown) =>
  new DeltaCliError(`Record ${index + 1} of the batch ${problem}, so nothing was sent`, {
    code: "invalid_record",
    cause,
  });

function sequenceOf(line: string, index: number): number {
  try {
    return numberedRecord.parse(JSON.parse(line)).sequence;
  } catch (cause) {
    throw refusal(index, "is not a JSON object with a sequence number", cause);
  }
}
