// eslint-disable-next-line no-control-regex -- tool output is often coloured
const COLOUR = /\x1b\[[\d;]*m/g;
const LINE_BREAK = /\r\n?|[\u2028\u2029]/g;
const BIDI_CONTROL = /\p{Bidi_Control}/gu;
const CONTROL = /[^\P{Cc}\n\t]/gu;

/**
 * Text that a terminal can only show. Colours and direction overrides are dropped, and any other
 * control character but a line feed or a tab becomes U+FFFD.
 */
export const inertText = (text: string): string =>
  text
    .replace(COLOUR, "")
    .replace(LINE_BREAK, "\n")
    .replace(BIDI_CONTROL, "")
    .replace(CONTROL, "\uFFFD");

/** Inert text on one line, so that a name or a title cannot pose as a line of ours. */
export const inertLine = (text: string): string => inertText(text).replace(/\s+/g, " ").trim();

/** An inert line of bounded length, which says so when it was cut. */
export function inertExcerpt(text: string, length: number): string {
  const line = inertLine(text);
  if (line.length <= length) return line;
  return `${line.slice(0, length).toWellFormed()}… (${line.length - length} more characters)`;
}

/** The first few of some names, for use in a sentence. */
export function someOf(names: readonly string[]): string {
  const shown = names.slice(0, 3).map((name) => inertExcerpt(name, 200));
  const left = names.length - shown.length;
  return shown.join(", ") + (left > 0 ? ` and ${left} more` : "");
}
