import type { Stats } from "node:fs";
import { open } from "node:fs/promises";
import { stampOf } from "../trust/disk.ts";

/** Gives the kinds of secret in a text. */
export type FindSecrets = (text: string) => Promise<string[]>;

const SCANNED_MB = 5;
/** Git takes a file to be binary when it has a NUL this early. */
const SNIFFED_BYTES = 8000;
/** On a disk with a coarse clock, a file this fresh could change again and keep its times. */
const SETTLED_MS = 2000;

/** Tells whether a note's front matter marks it as private. */
export type IsMarked = (note: string) => boolean;

async function scan(path: string, size: number, findSecrets: FindSecrets, isMarked: IsMarked) {
  const file = await open(path);
  try {
    const start = Buffer.alloc(Math.min(size, SNIFFED_BYTES));
    const { bytesRead } = await file.read(start, 0, start.length, 0);
    if (start.subarray(0, bytesRead).includes(0)) return undefined;
    if (size > SCANNED_MB * 1024 * 1024) return `Not checked for secrets: over ${SCANNED_MB} MB`;
    const content = size > SNIFFED_BYTES ? await file.readFile() : start;
    const text = content.toString();
    if (/\.md$/i.test(path) && isMarked(text)) return "A note that is marked private";
    const kinds = new Set(await findSecrets(text));
    return kinds.size > 0 ? `Seems to hold a secret (${[...kinds].join(", ")})` : undefined;
  } finally {
    await file.close();
  }
}

/** Says why a file's content is flagged, if it is. A file that has not changed is not read again. */
export function createScanner(findSecrets: FindSecrets, isMarked: IsMarked) {
  const verdicts = new Map<string, { stamp: string; reason: string | undefined }>();

  return async (path: string, stats: Stats) => {
    const { size, ctimeMs } = stats;
    const stamp = stampOf(stats);
    const known = verdicts.get(path);
    if (known?.stamp === stamp) return known.reason;
    const isSettled = Date.now() - ctimeMs > SETTLED_MS;
    const reason = await scan(path, size, findSecrets, isMarked);
    if (isSettled) verdicts.set(path, { stamp, reason });
    return reason;
  };
}

export type Scanner = ReturnType<typeof createScanner>;
