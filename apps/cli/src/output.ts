import { styleText } from "node:util";
import { explain } from "@delta-bridge/session";
import { inertText } from "@delta-bridge/session/render";
import { eraseProgress } from "./progress.ts";

// Everything that the command prints of a chat or a thread passes through here, and is made inert:
// stripped of the control characters that a terminal would obey.

/** An error of the command itself. `explain` shows its `cure` unchanged. */
export class Failure extends Error {
  readonly code: string;
  readonly cure: string;

  constructor(code: string, cause: string, cure: string) {
    super(cause);
    this.code = code;
    this.cure = cure;
  }
}

export type Style = "bold" | "dim" | "red" | "green";

/** Text, with or without a style. The style is put on after the text is made inert. */
export type Text = string | { style: Style; text: string };

export const styled = (style: Style, text: string): Text => ({ style, text });

export const hasColour = (stream: NodeJS.WriteStream): boolean =>
  stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";

function send(stream: NodeJS.WriteStream, parts: Text[]) {
  const drawn = parts.map((part) => {
    if (typeof part === "string") return inertText(part);
    const text = inertText(part.text);
    return hasColour(stream) ? styleText(part.style, text, { validateStream: false }) : text;
  });
  eraseProgress();
  stream.write(drawn.join(""));
}

const asLines = (lines: Text[]) => lines.flatMap((line) => [line, "\n"]);

/** Writes results to stdout. */
export const write = (text: string, style?: Style): void =>
  send(process.stdout, [style ? styled(style, text) : text]);

export const print = (...lines: Text[]): void => send(process.stdout, asLines(lines));

/** Questions, progress and failures go to stderr, so that stdout can be piped. */
export const note = (...lines: Text[]): void => send(process.stderr, asLines(lines));

/**
 * Prints one line of JSON, with escapes for the control characters that `JSON.stringify` leaves as
 * they are.
 */
export const printJson = (value: unknown): void =>
  print(
    JSON.stringify(value).replace(
      /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
    ),
  );

export function fail(error: unknown, { json }: { json: boolean }): void {
  const problem = explain(error);
  if (json) printJson({ error: problem });
  else note(styled("red", `delta-bridge: ${problem.cause}`), problem.cure);
}

export const count = (amount: number, noun: string): string =>
  `${amount} ${noun}${amount === 1 ? "" : "s"}`;
