import type { Item } from "@delta-bridge/delta-cli";
import { detailsOf, inertText, textOf } from "@delta-bridge/session/render";
import { shortName } from "../../ui/words.ts";
import type { Row } from "../rows.ts";
import { asideOf, childName, commentEntry, diffLines } from "../text.ts";

/** Markdown's marks around words, which a reader does not see and so does not type. */
const MARK = "[*_~=`[\\]]";
/** Code, in which everything shows, or else the part of a link that does not. */
const CODE_OR_ADDRESS = /(```[^]*?(?:```|$)|`[^`\n]*`)|(?<=\])\([^()\s]*\)|(?<=\[\[)[^[\]|\n]*\|/g;
const QUOTES = ["'‘’", '"“”'];

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const matchesOne = (pattern: string, text: string) => new RegExp(pattern, "u").test(text);

function characterPattern(character: string): string {
  const quotes = QUOTES.find((kind) => kind.includes(character));
  if (quotes) return `[${quotes}]`;
  if (character === " ") return "\\s+";
  const decomposed = character.normalize("NFD");
  return decomposed === character ? escaped(character) : `(?:${character}|${decomposed})`;
}

/** Finds what was typed in any case, spacing or kind of quotes, and across bold and the like. */
export function patternOf(query: string): RegExp | undefined {
  const characters = Array.from(query.normalize().trim().replace(/\s+/g, " "));
  const parts = characters.map((character, index) => {
    const pair = (characters[index - 1] ?? "") + character;
    const mayHaveMarks =
      index > 0 && matchesOne("[^\\p{L}\\p{N}]", pair) && !matchesOne(MARK, pair);
    return (mayHaveMarks ? `${MARK}{0,4}` : "") + characterPattern(character);
  });
  return parts.length > 0 ? new RegExp(parts.join(""), "giu") : undefined;
}

function asideText(item: Item): string {
  if (item.kind !== "tool_call") return `${asideOf(item).title}\n${inertText(textOf(item))}`;
  const details = detailsOf(item.content).flatMap(({ kind, text }) =>
    kind === "diff" ? diffLines(text).map((line) => line.text) : inertText(text),
  );
  return [asideOf(item).title, ...details].join("\n");
}

const messageText = (item: Item) => inertText(textOf(item)).replace(CODE_OR_ADDRESS, "$1");

/** An item that has not changed is the same object, so typing a word reads each only once. */
const texts = new WeakMap<Item, string>();

/** What a row says once it is unfolded, in the order in which it is drawn. */
export function rowText(row: Row): string {
  if (row.type === "author") return shortName(row.name);
  if (row.type === "child") return childName(row.child);
  if (row.type === "comment") {
    const { name, about, quote, body } = commentEntry(row.comment);
    return [name, about, quote, body].join("\n");
  }
  if (row.type !== "message" && row.type !== "aside") return "";
  const text = texts.get(row.item) ?? (row.type === "aside" ? asideText : messageText)(row.item);
  texts.set(row.item, text);
  return text;
}

/** A row that has matches, and how many there are in it and before it. */
interface Hit {
  row: Row;
  index: number;
  count: number;
  before: number;
}

/** Every match in a thread's rows, and which of them the reader is at. */
export class Matches {
  readonly pattern: RegExp;
  readonly #hits: Hit[] = [];
  #at = 0;
  #nth = 0;

  /** Starts at the first match from the row `start` on, or else at the last one before it. */
  constructor(pattern: RegExp, rows: readonly Row[], start: number) {
    this.pattern = pattern;
    this.update(rows, 0);
    this.#at = Math.max(
      0,
      this.#hits.findIndex(({ index }) => index >= start),
    );
    if ((this.#hits.at(-1)?.index ?? start) < start) this.step(-1);
  }

  get count(): number {
    const last = this.#hits.at(-1);
    return last ? last.before + last.count : 0;
  }

  /** `nth` counts from 0 within the row, and `number` from 1 within the thread. */
  get current(): { row: Row; nth: number; number: number } | undefined {
    const hit = this.#hits[this.#at];
    return hit && { row: hit.row, nth: this.#nth, number: hit.before + this.#nth + 1 };
  }

  /** Searches again all but the first `kept` rows. The reader stays at their match. */
  update(rows: readonly Row[], kept: number): void {
    const hits = this.#hits;
    const key = this.current?.row.key;
    hits.length = hits.findLastIndex(({ index }) => index < kept) + 1;
    for (const [offset, row] of rows.slice(kept).entries()) {
      const count = rowText(row).match(this.pattern)?.length;
      if (count) hits.push({ row, index: kept + offset, count, before: this.count });
    }
    if (hits[this.#at]?.row.key !== key) {
      const moved = hits.findIndex(({ row }) => row.key === key);
      this.#at = moved === -1 ? Math.max(0, Math.min(this.#at, hits.length - 1)) : moved;
    }
    this.#nth = Math.min(this.#nth, (hits[this.#at]?.count ?? 1) - 1);
  }

  /** Goes round at either end. */
  step(by: 1 | -1): void {
    const hits = this.#hits;
    const hit = hits[this.#at];
    if (!hit) return;
    this.#nth += by;
    if (this.#nth >= 0 && this.#nth < hit.count) return;
    this.#at = (this.#at + by + hits.length) % hits.length;
    this.#nth = by > 0 ? 0 : (hits[this.#at]?.count ?? 1) - 1;
  }
}
