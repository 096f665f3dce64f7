import { secretSpans } from "./secrets.ts";
import { withMasks } from "./spans.ts";

/** How far past a cut the rules look, so that they see the whole of a secret that it splits. */
export const marginChars = 32_768;

/** Masks the fields of one update, and lists all that was masked, withheld or cut from it. */
export class Masker {
  readonly findings: string[] = [];
  readonly #patterns: readonly string[];

  constructor(patterns: readonly string[] = []) {
    this.#patterns = patterns;
  }

  /** The first `length` characters of the text, masked. */
  mask(text: string, length = text.length): string {
    if (length === 0) return "";
    const spans = secretSpans(text.slice(0, length + marginChars), this.#patterns).filter(
      ({ start }) => start < length,
    );
    for (const { kind } of spans) this.note(kind);
    return withMasks(text.slice(0, length), spans);
  }

  note(kind: string): void {
    this.findings.push(kind);
  }
}
