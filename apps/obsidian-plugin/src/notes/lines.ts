import type { Region } from "@delta-bridge/delta-cli";

// Finds positions in a note's text. Lines count from 0.

/** Blocks that go on past a blank line: raw HTML, a comment, maths and a template's code. */
const BLOCKS: [opener: RegExp, closer: RegExp][] = [
  [/^\s*<(pre|script|style|textarea)\b(?!.*<\/\1>)/i, /<\/(pre|script|style|textarea)>/i],
  [/^\s*<!--(?!.*-->)/, /-->/],
  [/^\s*%%(?!.*%%)/, /%%/],
  [/^\s*\$\$(?!.*\$\$)/, /\$\$/],
  [/<%(?!.*%>)/, /%>/],
];

/** An empty HTML comment, which ends a list without showing anything. */
const SEPARATOR = "<!-- -->\n\n";

/**
 * If a line opens a block whose text is not read as Markdown, the pattern that closes the block.
 */
function closerOf(line: string, index: number): RegExp | undefined {
  if (index === 0 && /^\uFEFF?---\s*$/.test(line)) return /^---\s*$/;
  const [, indent = "", fence] = /^([\s*+.)\d-]*)(`{3,}(?!.*`)|~{3,})/.exec(line) ?? [];
  if (fence) return new RegExp(`^\\s{0,${indent.length + 3}}${fence}+\\s*$`);
  return BLOCKS.find(([opener]) => opener.test(line))?.[1];
}

/**
 * The line at which to insert a paragraph: after the block that holds the cursor, or before that
 * block if it is never closed. Inside properties, code or HTML, our escaping would not hold.
 */
function lineForParagraph(lines: string[], cursor: number): number {
  let open: { closer: RegExp; line: number } | undefined;
  for (const [index, line] of lines.entries()) {
    if (open) {
      if (open.closer.test(line)) open = undefined;
    } else if (index >= cursor && !line.trim()) {
      return index;
    } else {
      const closer = closerOf(line, index);
      open = closer && { closer, line: index };
    }
  }
  return open?.line ?? lines.length;
}

/** The position and text with which to insert Markdown as separate paragraphs near the cursor. */
export function insertion(note: string, cursor: number, markdown: string) {
  const lines = note.split("\n");
  const line = lineForParagraph(lines, cursor);
  const [before = "", last = ""] = [lines[line - 1], lines.at(-1)];
  // Indented code would merge into a list above it, and `---` on the first line would open
  // properties.
  const wouldJoin = /^\s/.test(markdown) || (line === 0 && markdown.startsWith("---"));
  const block = wouldJoin ? SEPARATOR + markdown : markdown;
  if (line === lines.length)
    return { at: { line: line - 1, ch: last.length }, text: `\n\n${block}\n` };
  const text = `${before.trim() ? "\n" : ""}${block}\n${lines[line]?.trim() ? "\n" : ""}`;
  return { at: { line, ch: 0 }, text };
}

const wordsByLine = (text: string) =>
  text.split("\n").map((line) => line.replace(/\s+/g, " ").trim());

/** Where a comment's lines are now. They may have moved since, or changed. */
export function findLines(text: string, regions: Region[]) {
  const lines = wordsByLine(text);
  const region = regions.find(({ status }) => status !== "deleted") ?? regions[0];
  const stated = (region?.first_line ?? 1) - 1;
  const quoted = wordsByLine(region?.text.trim() ?? "");
  const isBlank = quoted.join("") === "";
  const startsAt = (start: number) =>
    quoted.every((line, offset) => lines[start + offset]?.includes(line));
  const [nearest] = [...lines.keys()]
    .filter(startsAt)
    .sort((a, b) => Math.abs(a - stated) - Math.abs(b - stated));
  const clamp = (line: number) => Math.max(0, Math.min(line, lines.length - 1));
  const first = clamp(nearest ?? stated);
  const last = clamp(nearest === undefined ? first : first + quoted.length - 1);
  return { first, last, hasChanged: nearest === undefined && !isBlank };
}

/** A note with Markdown added at its end. */
export function appended(note: string, markdown: string): string {
  const lines = note.split("\n");
  const { at, text } = insertion(note, lines.length - 1, markdown);
  const offset = lines.slice(0, at.line).reduce((sum, line) => sum + line.length + 1, at.ch);
  return note.slice(0, offset) + text + note.slice(offset);
}
