/** A frame's own fields and those of its item are kept. Anything deeper is one part. */
const OPEN_LEVELS = 2;
const MAX_PART_LENGTH = 4096;
const MAX_OUTLINE_LENGTH = 65_536;

const IN_STRING = /["\\]/g;
const OUTSIDE_STRING = /["{}[\]]/g;

/**
 * Reduces JSON of any size, piece by piece, to its outline: the same JSON with `null` in place of
 * each long string, array or deep object. So an id is found wherever it stands, in bounded memory.
 */
export class Outline {
  #text = "";
  #depth = 0;
  #isInString = false;
  #isEscaped = false;
  /** The value that is being read as a whole, and the depth at which it began. */
  #part: { text: string; depth: number } | undefined;

  /** Not valid JSON if the input was not, or if even its outline is too long. */
  get text(): string {
    return this.#text;
  }

  add(piece: string): this {
    let index = 0;
    while (index < piece.length && this.#text.length <= MAX_OUTLINE_LENGTH) {
      if (this.#isEscaped) {
        this.#isEscaped = false;
        this.#keep(piece.charAt(index++));
        continue;
      }
      const marks = this.#isInString ? IN_STRING : OUTSIDE_STRING;
      marks.lastIndex = index;
      const next = marks.exec(piece)?.index ?? piece.length;
      this.#keep(piece.slice(index, Math.min(next, index + MAX_OUTLINE_LENGTH)));
      if (next < piece.length) this.#follow(piece.charAt(next));
      index = next + 1;
    }
    return this;
  }

  #follow(mark: string): void {
    const beginsPart = mark === '"' || mark === "[" || (mark === "{" && this.#depth >= OPEN_LEVELS);
    if (beginsPart) this.#part ??= { text: "", depth: this.#depth };
    this.#keep(mark);

    if (mark === "\\") this.#isEscaped = true;
    else if (mark === '"') this.#isInString = !this.#isInString;
    else this.#depth += mark === "{" || mark === "[" ? 1 : -1;

    if (this.#isInString || this.#part?.depth !== this.#depth) return;
    this.#text += this.#part.text.length > MAX_PART_LENGTH ? "null" : this.#part.text;
    this.#part = undefined;
  }

  #keep(text: string): void {
    if (!this.#part) this.#text += text;
    else if (this.#part.text.length <= MAX_PART_LENGTH) this.#part.text += text;
  }
}
