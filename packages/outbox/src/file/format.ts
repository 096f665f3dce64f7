/*
 * A log is a header line, then one entry per line: a CRC-32 in hex, a space, and JSON.
 * A transaction is its records and then a commit. Records without a commit never happened.
 */
import { crc32 } from "node:zlib";
import * as z from "zod/mini";
import { damagedError, newerFormatError } from "../errors.ts";

const version = 1;
const checksumLength = 8;
/** The checksum and the space after it. */
const prefixLength = checksumLength + 1;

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

const hexDigits = Buffer.from("0123456789abcdef");
const lineFeed = 0x0a;
const space = 0x20;

/** The JSON of the line from `start` to `end`. A plain view is cheaper to make than a Buffer. */
const jsonIn = ({ buffer, byteOffset }: Buffer, start: number, end: number) =>
  new Uint8Array(buffer, byteOffset + start + prefixLength, end - start - prefixLength - 1);

const digitOf = (checksum: number, index: number) =>
  hexDigits[(checksum >>> (4 * (checksumLength - 1 - index))) & 0xf] ?? 0;

/** One line for each entry. */
export function encodeEntries(entries: readonly Entry[]): Buffer {
  // The checksums are filled in afterwards, so that the text is turned into bytes only once.
  const blank = " ".repeat(prefixLength);
  const bytes = Buffer.from(entries.map((entry) => `${blank}${JSON.stringify(entry)}\n`).join(""));
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(lineFeed, start) + 1;
    const checksum = crc32(jsonIn(bytes, start, end));
    for (let index = 0; index < checksumLength; index++)
      bytes[start + index] = digitOf(checksum, index);
    start = end;
  }
  return bytes;
}

/** Takes a line with its line feed. Undefined unless it is exactly as it was written. */
export function decodeEntry(line: Buffer): Entry | undefined {
  const end = line.length;
  if (end <= prefixLength + 1 || line[checksumLength] !== space || line[end - 1] !== lineFeed)
    return undefined;
  const checksum = crc32(jsonIn(line, 0, end));
  for (let index = 0; index < checksumLength; index++) {
    if (line[index] !== digitOf(checksum, index)) return undefined;
  }
  return entrySchema.safeParse(JSON.parse(line.toString("utf8", prefixLength, end - 1))).data;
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
