/** The longest line that is read, in characters. A line with several large images fits. */
export const MAX_LINE_LENGTH = 64 * 1024 * 1024;

export class LineTooLongError extends Error {}

/** Stands for a line that is not JSON. */
export const DAMAGED = Symbol("damaged line");

/** Parses JSON Lines from chunks. Only LF ends a line, and a blank line is skipped. */
export class JsonLines {
  readonly #decoder = new TextDecoder();
  #unfinished = "";

  /** How much of a line has come that has not ended. */
  get unfinishedLength(): number {
    return this.#unfinished.length;
  }

  push(chunk: Uint8Array | string): unknown[] {
    const text = typeof chunk === "string" ? chunk : this.#decoder.decode(chunk, { stream: true });
    const [first = "", ...others] = text.split("\n");
    const lines = [this.#unfinished + first, ...others];
    if (lines.some((line) => line.length > MAX_LINE_LENGTH)) {
      this.#unfinished = "";
      throw new LineTooLongError(`A line is longer than ${MAX_LINE_LENGTH} characters.`);
    }
    this.#unfinished = lines.pop() ?? "";
    return lines.flatMap(parse);
  }

  /** The last line, if it lacked only its line break. */
  end(): unknown[] {
    return this.push("\n");
  }
}

function parse(line: string): unknown[] {
  // This also takes off a byte order mark, which joined files have in their middle.
  const text = line.trim();
  if (text === "") return [];
  try {
    return [JSON.parse(text)];
  } catch {
    return [DAMAGED];
  }
}
