import { ceilings } from "../clean/cleaner.ts";
import type { IsPrivate } from "./private-paths.ts";

const maxPathChars = 1024;
const maxGuesses = 32;
const maxPrivateLines = 10_000;
const jsonPath = /"\w{0,16}(?:path|file|uri)\w{0,16}": ?"((?:[^"\\]|\\.){1,1024})"/gi;
const diffHeader = /^diff --git "?a\/(.{1,1024}?)"? "?b\//;

/**
 * Puts the marker in place of each run of lines that come from private files. Gives nothing if the
 * output speaks of such a file in a form whose lines cannot be told apart, or has too many.
 */
export function withoutPrivateLines(
  output: string,
  isPrivate: IsPrivate,
  marker: () => string,
): string | undefined {
  const lines = output.split("\n");
  const kept: string[] = [];
  let keptChars = 0;
  let wasPrivate = false;
  for (const [index, line] of lines.entries()) {
    // The cap cuts off all that follows.
    if (keptChars > ceilings.maxToolChars) return [...kept, ...lines.slice(index)].join("\n");

    const isNamedInside = quotedPaths(line).some(isPrivate);
    if (isNamedInside && !/^\{.*\}\s*$/.test(line)) return undefined;
    // Some tools name a file once, above its numbered or indented lines.
    const continues: boolean =
      wasPrivate && /^(?:\d+[:-]\s|\d+[:-](?!\d)|\d+:|[ \t]|--$)/.test(line);
    const hides: boolean = isNamedInside || continues || leadingPaths(line).some(isPrivate);
    if (index - kept.length > maxPrivateLines) return undefined;
    if (!hides || !wasPrivate) {
      const shown = hides ? marker() : line;
      kept.push(shown);
      keptChars += shown.length + 1;
    }
    wasPrivate = hides;
  }
  return kept.join("\n");
}

/** A match reads `path:12:text` and its context `path-13-text`, but a path may hold both signs. */
function leadingPaths(line: string): string[] {
  const start = line
    .slice(0, maxPathChars)
    .replace(/^(?:#+|File:|==>) /, "")
    .trim();
  const ends = start.matchAll(/:|-(?=\d+-)|-(?<=\.\w{1,16}-)/g);
  return [start, ...Array.from(ends, ({ index }) => start.slice(0, index)).slice(0, maxGuesses)];
}

function quotedPaths(line: string): string[] {
  const fields = Array.from(line.matchAll(jsonPath), ([, path = ""]) => path);
  return [...fields, ...(diffHeader.exec(line)?.slice(1) ?? [])];
}
