import { isUtf8 } from "node:buffer";
import { diff3Merge } from "node-diff3";

/** Larger files are not merged, since a merge cannot be interrupted. */
const MAX_TEXT_BYTES = 1 << 20;

export const isMergeable = (bytes: Uint8Array) =>
  bytes.length <= MAX_TEXT_BYTES && !bytes.includes(0) && isUtf8(bytes);

export interface Texts {
  readonly ours: Buffer;
  readonly theirs: Buffer;
  /** Undefined if there was no file, or its bytes were not kept. */
  readonly base: Buffer | undefined;
  /** Later versions of ours that theirs may have been made from, oldest first. */
  readonly later?: readonly Buffer[];
}

/** Both sides' changes in one text, or undefined if they clash or are not text. */
export function mergeText({ ours, theirs, base, later = [] }: Texts): Buffer | undefined {
  if (!isMergeable(ours) || !isMergeable(theirs)) return undefined;
  const ancestor = closestAncestor(base, later, theirs);
  if (!ancestor) return undefined;

  // Git on Windows gives the folder CRLF where the checkout has LF. That is no change.
  const hasOwnEndings = isAllCrlf(ours) && !ancestor.includes("\r") && !theirs.includes("\r");
  const mine = hasOwnEndings ? ours.toString().replaceAll("\r\n", "\n") : ours.toString();
  const lines = mergeLines(mine, ancestor.toString(), theirs.toString());
  return lines && Buffer.from(lines.join(hasOwnEndings ? "\r\n" : "\n"));
}

function mergeLines(ours: string, base: string, theirs: string): string[] | undefined {
  const regions = diff3Merge(ours.split("\n"), base.split("\n"), theirs.split("\n"));
  if (regions.some((region) => region.conflict)) return undefined;
  return regions.flatMap((region) => region.ok ?? []);
}

const isAllCrlf = (text: Buffer) => text.includes("\r\n") && !/(?<!\r)\n/.test(text.toString());

type Counts = Map<string, number>;

function countLines(text: Buffer | undefined): Counts {
  const counts: Counts = new Map();
  for (const line of text?.toString().split("\n") ?? []) {
    counts.set(line, (counts.get(line) ?? 0) + 1);
  }
  return counts;
}

/**
 * The version that `theirs` was made from. A later one counts only if `theirs` shows every change
 * of its own, since merging against it would otherwise undo the others.
 */
function closestAncestor(base: Buffer | undefined, later: readonly Buffer[], theirs: Buffer) {
  if (later.length === 0) return base;
  const before = countLines(base);
  const after = countLines(theirs);
  let best = { text: base, changes: 0 };
  for (const text of later) {
    const counts = countLines(text);
    let changes = 0;
    for (const line of new Set([...before.keys(), ...counts.keys()])) {
      const count = counts.get(line) ?? 0;
      const change = count - (before.get(line) ?? 0);
      const isShown = change * ((after.get(line) ?? 0) - count) >= 0;
      changes += isShown ? Math.abs(change) : -Infinity;
    }
    if (changes > best.changes) best = { text, changes };
  }
  return best.text;
}
