import { findSecrets, isMarkedPrivate, maskText } from "@delta-bridge/acp-records";
import type { Reason } from "@delta-bridge/folder-mirror";
import type { FolderRules } from "../../device/folders.ts";
import { nameFor } from "../../device/stored.ts";
import { because } from "./reasons.ts";

const SCANNED_BYTES = 5 * 1024 * 1024;
/** Git takes a file to be binary when it has a NUL this early. */
const SNIFFED_BYTES = 8000;
const SECRETS_TOLD_APART = 50;
const MAY_BE_TOKEN = /[\w+=-]{16}/;

/** UTF-16 starts with a mark, or has a NUL beside most letters. Undefined for a binary file. */
function encodingOf(bytes: Uint8Array) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, SNIFFED_BYTES);
  if (!start.includes(0)) return "utf-8";
  const nuls = (parity: number) => start.filter((byte, at) => !byte && at % 2 === parity).length;
  const [even, odd] = [nuls(0), nuls(1)];
  if (odd > start.length / 8 && even < odd / 8) return "utf-16le";
  return even > start.length / 8 && odd < even / 8 ? "utf-16be" : undefined;
}

/** Decodes the bytes as a host would, even if the file looks binary. */
export const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

/** One reason for each line with a secret, so that releasing one does not release the next. */
async function secretsIn(text: string, patterns: string[]): Promise<Reason[]> {
  const kinds = new Set(await findSecrets(text, { patterns }));
  if (kinds.size === 0) return [];
  const harmless = new Set((await maskText(text, { patterns })).split("\n"));
  const lines = [...new Set(text.split("\n"))].filter((line) => !harmless.has(line));
  const isFew = lines.length > 0 && lines.length <= SECRETS_TOLD_APART;
  const message = `It seems to hold a secret (${[...kinds].join(", ")}).`;
  return (isFew ? lines : [lines.join("\n") || text]).map((line) => ({
    code: "secret",
    message,
    fingerprint: nameFor(line, 12),
  }));
}

/** Skips the search for short names, which are most of them. It would slow down a first share. */
async function secretsInName(path: string, patterns: string[]): Promise<Reason[]> {
  if (patterns.length === 0 && !MAY_BE_TOKEN.test(path)) return [];
  const found = await secretsIn(path, patterns);
  return found.map((reason) => ({ ...reason, message: "Its name seems to hold a secret." }));
}

/** Why these bytes, or their name, may not leave. */
export async function reasonsInContent(
  path: string,
  bytes: Uint8Array,
  { patterns, privateProperties }: FolderRules,
): Promise<Reason[]> {
  const encoding = encodingOf(bytes);
  const isNote = /\.(md|markdown|mdx)$/i.test(path);
  const inName = await secretsInName(path, patterns);
  if (encoding === undefined && !isNote) return inName;
  if (bytes.length > SCANNED_BYTES) return [...inName, because("unchecked")];
  const text = new TextDecoder(encoding).decode(bytes);
  // Editors copy a note under any name, so check all files but YAML, where these lines are not
  // front matter.
  const isMarked = !/\.ya?ml$/i.test(path) && isMarkedPrivate(text, privateProperties);
  return [
    ...inName,
    ...(isMarked ? [because("marked_private")] : []),
    ...(await secretsIn(text, patterns)),
  ];
}
