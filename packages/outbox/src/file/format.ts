/*
 * A log is a header line, then one entry per line: a CRC-32 in hex, a space, and JSON.
 * A transaction is its records and then a commit. Records without a commit never happened.
 */
import { crc32 } from "node:zlib";
import * as z from "zod/mini";
import { damagedError, newerFormatError } from "../errors.ts";

const version = 1;
const checksumLength = 8;

export const header = Buffer.from(`delta-bridge outbox ${version}\n`);

const recordSchema = z.object({ sequence: z.int(), line: z.string() });
const commitSchema = z.object({
  /** The length of this transaction's records, which tells where it began. */
  recordBytes: z.int(),
  nextSequence: z.int(),
  acknowledged: z.int(),
  progress: z.optional(z.string()),
});
const entrySchema = z.union([recordSchema, commitSchema]);

export type Entry = z.infer<typeof entrySchema>;

const jsonOf = (line: Buffer) => line.subarray(checksumLength + 1, -1);
const checksum = (json: Buffer) => crc32(json).toString(16).padStart(checksumLength, "0");

export function encodeEntry(entry: Entry): Buffer {
  // The checksum is filled in afterwards, so that the text is turned into bytes only once.
  const line = Buffer.from(`${" ".repeat(checksumLength)} ${JSON.stringify(entry)}\n`);
  line.write(checksum(jsonOf(line)), "latin1");
  return line;
}

/** Takes a line with its line feed. Undefined unless it is exactly as it was written. */
export function decodeEntry(line: Buffer): Entry | undefined {
  const json = jsonOf(line);
  const prefix = line.toString("latin1", 0, checksumLength + 1);
  if (json.length === 0 || line.at(-1) !== 0x0a || prefix !== `${checksum(json)} `)
    return undefined;
  return entrySchema.safeParse(JSON.parse(json.toString())).data;
}

/** A crash leaves a line cut short, or zeros where a page never arrived. It alters no bytes. */
export function looksTorn(line: Buffer): boolean {
  if (line.includes(0)) return true;
  const withLineFeed = Buffer.concat([line.subarray(0, -1), Buffer.from("\n")]);
  return line.at(-1) !== 0x0a && decodeEntry(withLineFeed) === undefined;
}

export function checkHeader(start: Buffer, path: string): void {
  const found = Number(/^delta-bridge outbox (\d+)\n/.exec(start.toString())?.[1]);
  if (found > version) throw newerFormatError(path, { found, known: version });
  if (found !== version) throw damaged(path, 0);
}

export const damaged = (path: string, position: number) =>
  damagedError(path, `at byte ${position}`);
