import { explain, inertText } from "@delta-bridge/session";

// Every byte that the command prints passes through here, and comes out inert.

/** A failure of the command's own. `explain` keeps its cure. */
export class Failure extends Error {
  readonly code: string;
  readonly cure: string;

  constructor(code: string, cause: string, cure: string) {
    super(cause);
    this.code = code;
    this.cure = cure;
  }
}

/** The result, on stdout. */
export const write = (text: string): void => void process.stdout.write(inertText(text));

export const print = (...lines: string[]): void => write(`${lines.join("\n")}\n`);

/** Questions, progress and failures go to stderr, so that stdout can be piped. */
export const note = (...lines: string[]): void =>
  void process.stderr.write(inertText(`${lines.join("\n")}\n`));

/** One line of JSON. What `JSON.stringify` leaves raw but a terminal obeys is escaped, not lost. */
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
  else note(`delta-bridge: ${problem.cause}`, problem.cure);
}

export const count = (amount: number, noun: string): string =>
  `${amount} ${noun}${amount === 1 ? "" : "s"}`;
