// eslint-disable-next-line no-control-regex -- tool output is often coloured
const COLOUR = /\x1b\[[\d;]*m/g;
const LINE_BREAK = /\r\n?|[\u2028\u2029]/g;
const BIDI_CONTROL = /\p{Bidi_Control}/gu;
/** Invisible copies of ASCII, which can hide a whole message. Only a few flags need them. */
const HIDDEN_TAG = /[\u{e0000}-\u{e007f}](?<!\u{1f3f4}[\u{e0000}-\u{e007f}]{1,6})/gu;
const CONTROL = /[^\P{Cc}\n\t]/gu;

/**
 * Text that a terminal can only show. Colours, direction overrides and hidden tags are dropped, and
 * any other control character but a line feed or a tab becomes U+FFFD.
 */
export const inertText = (text: string): string =>
  text
    .replace(COLOUR, "")
    .replace(LINE_BREAK, "\n")
    .replace(BIDI_CONTROL, "")
    .replace(HIDDEN_TAG, "")
    .replace(CONTROL, "\uFFFD");

/** Inert text on one line, so that a name or a title cannot pose as a line of ours. */
export const inertLine = (text: string): string => inertText(text).replace(/\s+/g, " ").trim();

/** An inert line of bounded length, which says so when it was cut. */
export function inertExcerpt(text: string, length: number): string {
  const line = inertLine(text);
  if (line.length <= length) return line;
  return `${line.slice(0, length).toWellFormed()}… (${line.length - length} more characters)`;
}

/** A person's name, which cannot fill the screen. */
export const inertName = (name: string): string => inertExcerpt(name, 100);

/** The first few of some names, for use in a sentence. */
export function someOf(names: readonly string[]): string {
  const shown = names.slice(0, 3).map((name) => inertExcerpt(name, 200));
  const left = names.length - shown.length;
  return shown.join(", ") + (left > 0 ? ` and ${left} more` : "");
}
