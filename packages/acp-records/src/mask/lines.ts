import type { Range } from "./spans.ts";

/** A line, without its line break and without what a tool has put in front of it. */
export interface Line extends Range {
  text: string;
  /** What stands in front, such as a line number. */
  gutter: string;
}

// A line number of Read or `cat -n`, grep's file name with or without one, or grep's number alone.
const gutterPattern =
  /^(?: {0,8}\d{1,8}[\t→]|[\w./-]{1,200}\.[a-z]{1,8}[:-]\d{1,8}[:-]|[\w./-]{1,200}\.ya?ml[:-]|\d{1,6}[:-](?!\d))/;

export function linesOf(text: string, lineBreak = /\r?\n/g): Line[] {
  const lines: Line[] = [];
  let from = 0;
  const add = (end: number) => {
    const [gutter = ""] = gutterPattern.exec(text.slice(from, end)) ?? [];
    const start = from + gutter.length;
    lines.push({ start, end, gutter, text: text.slice(start, end) });
  };
  for (const { index, 0: match } of text.matchAll(lineBreak)) {
    add(index);
    from = index + match.length;
  }
  add(text.length);
  return lines;
}
