import { linesOf, type Line } from "./lines.ts";
import type { Span } from "./spans.ts";
import { hasMixedCase } from "./values.ts";

const terminalColumns = 80;
const minColumns = 40;

/** Lines that a terminal may have made of one. */
export interface Unwrapped {
  text: string;
  /** Where the character at an index of `text` is in the original. */
  originOf: (index: number) => number;
}

/** What `find` finds once wrapped lines are put together again. */
export function wrappedSpans(text: string, find: (line: string) => Span[]): Span[] {
  if (!text.includes("\n")) return [];
  const groups = wrappedGroups(linesOf(text), isWrapped).filter(({ length }) => length > 1);
  if (groups.length === 0) return [];
  const whole = unwrap(groups);
  return find(whole.text).flatMap(({ start, end, kind }) => {
    // A user's pattern may match across groups, which have other lines between them.
    if (whole.text.slice(start, end).includes("\n")) return [];
    const span = { start: whole.originOf(start), end: whole.originOf(end - 1) + 1, kind };
    return { ...span, end: span.end - shortWordLength(text, span) };
  });
}

/** A long token may just fill its line. A short word below it is likely prose, and gives nothing away. */
function shortWordLength(text: string, { start, end }: Span): number {
  const tail = text.slice(Math.max(end - 8, 0), end + 2);
  const word = end - start > minColumns && /\r?\n[A-Z]?[a-z]{1,3}(?= [a-z]$)/.exec(tail);
  return word ? word[0].length : 0;
}

/** The last line of a text that is still arriving, with the lines that it may continue. */
export function unwrappedEnd(text: string, mayBeToken: (word: string) => boolean): Unwrapped {
  const groups = wrappedGroups(linesOf(text), (group, next) => {
    const above = group.at(-1)?.text ?? "";
    // Until the first word of the last line is complete, nothing tells whether it looks random.
    const isUndecided = next.end === text.length && /^(?:\S*|\s*\d*)$/.test(next.text);
    if (!isUndecided || above.length < minColumns) return isWrapped(group, next);
    return isWrapped(group, next) || mayBeToken(above.slice(above.lastIndexOf(" ") + 1));
  });
  return unwrap(groups.slice(-1));
}

function wrappedGroups(lines: Line[], continues: (group: Line[], next: Line) => boolean): Line[][] {
  const groups: Line[][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    // Below a line without a number, what looks like one is a part of the text.
    const next = group?.at(-1)?.gutter ? line : withGutter(line);
    if (group && continues(group, next)) group.push(next);
    else groups.push([line]);
  }
  return groups;
}

function withGutter({ start, end, gutter, text }: Line): Line {
  return { start: start - gutter.length, end, gutter: "", text: gutter + text };
}

function isWrapped(group: Line[], next: Line): boolean {
  const above = group.at(-1)?.text ?? "";
  // Some terminals fill a line that has ended with spaces.
  if (above.length < minColumns || above.endsWith("  ")) return false;
  const width = widthOf(above);
  if (width === terminalColumns) return true;
  if (widthOf(next.text.trimEnd()) > width) return false;
  return above.length === group.at(-2)?.text.length || startsLikeRestOfToken(next.text);
}

/** Colours take no room, and Chinese, Japanese and Korean characters take two columns. */
function widthOf(line: string): number {
  if (!/[[\u2e80-\uff60]/.test(line)) return line.length;
  return line
    .replaceAll(/\p{Cc}\[[\d;]{0,32}m/gu, "")
    .replaceAll(/[\u2e80-\ud7a3\uff01-\uff60]/g, "__").length;
}

/** Random characters, and not a date, a file's name or the name in an assignment. */
function startsLikeRestOfToken(line: string): boolean {
  const [, word = "", after = ""] = /^([\w+/-]*)(.{0,2})/.exec(line) ?? [];
  if (/^\d{4}-\d\d-/.test(word) || (/^(?:=[^=\s]|[:(]|\.[a-z]$)/.test(after) && word.length < 24)) {
    return false;
  }
  return /[a-z]\d+[a-z]|\d[a-z]+\d/i.test(word) || hasMixedCase(word);
}

/** Puts each group on one line. */
function unwrap(groups: Line[][]): Unwrapped {
  const pieces: { at: number; origin: number }[] = [];
  let text = "";
  for (const [index, group] of groups.entries()) {
    if (index > 0) text += "\n";
    for (const line of group) {
      pieces.push({ at: text.length, origin: line.start });
      text += line.text;
    }
  }
  const originOf = (index: number) => {
    let [low, high] = [0, pieces.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((pieces[middle]?.at ?? 0) <= index) low = middle;
      else high = middle - 1;
    }
    const { at = 0, origin = 0 } = pieces[low] ?? {};
    return origin + index - at;
  };
  return { text, originOf };
}
