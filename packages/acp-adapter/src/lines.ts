import { Transform, type TransformCallback } from "node:stream";

const NEWLINE = 0x0a;
/** A longer line is forwarded as it arrives, without being parsed. */
export const MAX_LINE_BYTES = 64 * 1024 * 1024;

export interface LineHandlers {
  /** Gets each line with its ending. A line is forwarded only if it is passed to `send`. */
  onLine: (line: Buffer) => void;
  /** The stream ends once this has settled. */
  onEnd: () => Promise<unknown> | undefined;
}

/** One direction of a connection, in which a line can be held, or added between two others. */
export class Lines extends Transform {
  readonly #handlers: LineHandlers;
  #parts: Buffer[] = [];
  #size = 0;
  /** Set while a line is partly forwarded, so that no other line is written into the middle of it. */
  #waiting: Buffer[] | undefined;
  #isOver = false;

  constructor(handlers: LineHandlers) {
    super();
    this.#handlers = handlers;
  }

  send(line: Buffer): void {
    if (this.#waiting) this.#waiting.push(line);
    else if (!this.#isOver) this.push(line);
  }

  override _transform(chunk: Buffer, _encoding: string, done: TransformCallback): void {
    for (let start = 0; start < chunk.length;) {
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      this.#take(chunk.subarray(start, end));
      start = end;
    }
    done();
  }

  override _flush(done: TransformCallback): void {
    if (this.#size > 0) this.#endLine();
    void Promise.resolve(this.#handlers.onEnd()).then(() => {
      this.#isOver = true;
      done();
    });
  }

  #take(part: Buffer): void {
    this.#parts.push(part);
    this.#size += part.length;
    if (this.#size > MAX_LINE_BYTES) {
      this.#waiting ??= [];
      for (const each of this.#parts.splice(0)) this.push(each);
    }
    if (part.at(-1) === NEWLINE) this.#endLine();
  }

  #endLine(): void {
    const waiting = this.#waiting;
    const line = Buffer.concat(this.#parts.splice(0));
    this.#size = 0;
    this.#waiting = undefined;
    if (waiting) waiting.forEach((each) => this.send(each));
    else this.#handlers.onLine(line);
  }
}
