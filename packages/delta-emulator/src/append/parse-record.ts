import { isUtf8 } from "node:buffer";
import * as z from "zod/mini";
import type { Settings } from "../computer/settings.ts";
import { CommandError, messageOf } from "../errors.ts";
import { isPlanOrNotice, updateProblem } from "./check-update.ts";
import { opensTurn, type DeltaRecord } from "./record.ts";

export const maxLineBytes = 16 * 1024 * 1024;

export interface ParsedLine {
  line: string;
  record: DeltaRecord;
}

export const invalidRecord = (message: string): CommandError =>
  new CommandError("invalid_record", message);

function createSchemas() {
  const sequence = z.int().check(z.positive());
  const shape = {
    schemaVersion: z.literal(1),
    sequence,
    turnSequence: z.nullish(sequence),
    update: z.looseObject({ sessionUpdate: z.string() }),
  };
  return { rejected: z.strictObject(shape), ignored: z.object(shape) };
}

let schemas: ReturnType<typeof createSchemas> | undefined;

/** Checks all that can be checked without the thread. */
export function parseRecord(bytes: Buffer, settings: Settings): ParsedLine {
  if (bytes.length > maxLineBytes) throw invalidRecord("a record is limited to 16 MiB");
  if (!isUtf8(bytes)) throw invalidRecord("the record is not UTF-8");
  const line = bytes.toString();

  schemas ??= createSchemas();
  const result = schemas[settings.unknownFields].safeParse(parseJson(line));
  if (!result.success) {
    const fields = result.error.issues.flatMap((issue) =>
      issue.code === "unrecognized_keys" ? issue.keys : issue.path.join(".") || "(record)",
    );
    throw invalidRecord(`missing, invalid or unknown field: ${fields.join(", ")}`);
  }
  const record: DeltaRecord = result.data;
  const problem = updateProblem(record.update, settings) ?? turnProblem(record);
  if (problem) throw invalidRecord(`record ${record.sequence}: ${problem}`);
  return { line, record };
}

function turnProblem(record: DeltaRecord): string | undefined {
  const { sequence, turnSequence, update } = record;
  if (turnSequence == null && isPlanOrNotice(update)) return `${update.sessionUpdate} needs a turn`;
  if (turnSequence == null || turnSequence < sequence || opensTurn(record)) return undefined;
  return "turnSequence must be lower than sequence, unless the record starts a turn";
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line, /\\ud[89a-f]/i.test(line) ? refuseLoneSurrogates : undefined);
  } catch (error) {
    throw invalidRecord(`the record is not valid JSON: ${messageOf(error)}`);
  }
}

/** Rejects unpaired surrogates, which `JSON.parse` accepts but UTF-8 cannot encode. */
function refuseLoneSurrogates(key: string, value: unknown): unknown {
  if (key.isWellFormed() && (typeof value !== "string" || value.isWellFormed())) return value;
  throw new SyntaxError("lone surrogate in a string");
}
