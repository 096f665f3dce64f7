import type { Oddity, ThreadEvent } from "../thread/events.ts";
import type { Frame } from "./frames.ts";
import { itemIdOf } from "./item.ts";

/** What each oddity puts in place of an item's or a comment's own fields. Built when printed. */
const replacements: Record<Oddity, () => object> = {
  "text-date": () => ({ created_at: "2026-01-01T00:00:00Z" }),
  "malformed-item": () => ({ content: { text: { parts: [] } } }),
  "item-without-id": () => ({ id: undefined }),
  "malformed-comment": () => ({ text: { parts: [] }, target: 7 }),
  "long-tool-call": () => ({ content: { rawOutput: "x".repeat(65 * 2 ** 20) } }),
  "deep-tool-call": () => ({ content: { rawOutput: nested(600) } }),
  "wide-tool-call": () => ({ content: { rawOutput: Array<number>(1_100_000).fill(0) } }),
};

const nested = (depth: number): unknown[] => (depth > 1 ? [nested(depth - 1)] : []);

/** Remembers which items and comments have an oddity, and distorts their frames to match. */
export class Oddities {
  readonly #byId = new Map<unknown, Oddity>();

  apply(event: ThreadEvent): void {
    if (event.type === "post" && event.oddity) this.#byId.set(itemIdOf(event), event.oddity);
    if (event.type === "comment" && event.oddity) this.#byId.set(event.comment.id, event.oddity);
  }

  distort(frame: Frame): Frame {
    const { type } = frame;
    if (type !== "item" && type !== "comment") return frame;
    const entry = frame[type] as { id: string };
    const oddity = this.#byId.get(entry.id);
    if (!oddity) return frame;
    // The odd fields are put first, so that a reader meets them before the ID and the type.
    const odd = replacements[oddity]();
    return { [type]: { ...odd, ...entry, ...odd }, type };
  }
}
