import { structuredPatch } from "diff";
import type { FileChange, Hunk } from "./events.ts";

/** A hunk whose counts agree with its lines. */
export function hunkOf(oldStart: number, newStart: number, lines: string[]): Hunk {
  const count = (sign: string) => lines.filter(([first]) => first === " " || first === sign).length;
  return { oldStart, oldLines: count("-"), newStart, newLines: count("+"), lines };
}

export const isCreation = (change: FileChange): boolean =>
  "oldText" in change && change.oldText === null;

export function hunksOf(change: FileChange): Hunk[] {
  if ("hunks" in change)
    return change.hunks.map(({ oldStart, newStart, lines }) => hunkOf(oldStart, newStart, lines));
  // An excerpt's end is not the file's, so it must not report a missing final newline.
  const ended = (text: string) => (change.isExcerpt && /[^\n]$/.test(text) ? `${text}\n` : text);
  return compare(ended(change.oldText ?? ""), ended(change.newText));
}

/** One hunk for each run of changed lines, at its true place in the file. */
export function withoutContext({ oldStart, newStart, lines }: Hunk): Hunk[] {
  const runs: Pick<Hunk, "oldStart" | "newStart" | "lines">[] = [];
  let run: string[] | undefined;
  for (const line of lines) {
    const sign = line[0];
    if (sign === "\\") {
      run?.push(line);
      continue;
    }
    if (sign !== "+" && sign !== "-") run = undefined;
    else if (run) run.push(line);
    else runs.push({ oldStart, newStart, lines: (run = [line]) });
    if (sign !== "+") oldStart++;
    if (sign !== "-") newStart++;
  }
  return runs.map((each) => hunkOf(each.oldStart, each.newStart, each.lines));
}

/** Comparing is quadratic, so texts that differ widely are shown as replaced whole. */
function compare(oldText: string, newText: string): Hunk[] {
  const options = { context: 3, maxEditLength: 1000, timeout: 1000 };
  const patch = structuredPatch("", "", oldText, newText, undefined, undefined, options);
  return patch?.hunks ?? [hunkOf(1, 1, [...signed("-", oldText), ...signed("+", newText)])];
}

function signed(sign: string, text: string): string[] {
  const lines = text.split("\n").map((line) => sign + line);
  const endsInNewline = lines.at(-1) === sign;
  return endsInNewline ? lines.slice(0, -1) : [...lines, "\\ No newline at end of file"];
}
