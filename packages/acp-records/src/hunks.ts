import { structuredPatch } from "diff";
import type { Hunk } from "./events.ts";

/** A hunk whose counts agree with its lines. */
export function hunkOf(oldStart: number, newStart: number, lines: string[]): Hunk {
  const count = (sign: string) => lines.filter(([first]) => first === " " || first === sign).length;
  return { oldStart, oldLines: count("-"), newStart, newLines: count("+"), lines };
}

/** Comparing is quadratic, so texts that differ widely are shown as replaced whole. */
export function compare(oldText: string, newText: string): Hunk[] {
  const options = { context: 3, maxEditLength: 1000, timeout: 1000 };
  const patch = structuredPatch("", "", oldText, newText, undefined, undefined, options);
  return patch?.hunks ?? [hunkOf(1, 1, [...signed("-", oldText), ...signed("+", newText)])];
}

function signed(sign: string, text: string): string[] {
  const lines = text.split("\n").map((line) => sign + line);
  const endsInNewline = lines.at(-1) === sign;
  return endsInNewline ? lines.slice(0, -1) : [...lines, "\\ No newline at end of file"];
}
