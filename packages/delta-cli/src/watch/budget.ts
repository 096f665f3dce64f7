import { requireWithin } from "../limits.ts";
import type { Frame } from "../types/frame.ts";
import type { Item } from "../types/item.ts";

/** An item without its content, and the length of all that has arrived of it. */
type ItemFacts = Omit<Item, "content"> & { length: number };

/**
 * Counts the frames of one connection. `spend` throws once the thread has grown past a
 * limit. What was removed still counts, as a view has to remember its place.
 */
export function createBudget() {
  const items = new Map<unknown, ItemFacts>();
  const lengths = { comments: new Map<string, number>(), children: new Map<string, number>() };
  let latestId: string | null = null;
  let total = 0;

  function grow(length: number): void {
    total += length;
    requireWithin("threadLength", total);
  }

  function setItem(item: Item, lineLength: number): void {
    const { id, kind, after_id, turn_id, author, created_at, open } = item;
    const length = kind === "unreadable" ? 0 : lineLength;
    const before = items.get(id);
    if (!before) latestId = id;
    items.set(id, { id, kind, after_id, turn_id, author, created_at, open, length });
    requireWithin("items", items.size);
    grow(length - (before?.length ?? 0));
  }

  function set(kind: keyof typeof lengths, id: string, length: number): void {
    const before = lengths[kind].get(id) ?? 0;
    lengths[kind].set(id, length);
    requireWithin(kind, lengths[kind].size);
    grow(length - before);
  }

  function spend(frame: Frame, lineLength: number): void {
    switch (frame.type) {
      case "item":
        setItem(frame.item, lineLength);
        break;
      case "item.append": {
        const item = items.get(frame.id);
        if (!item) break;
        item.length += frame.text.length;
        grow(frame.text.length);
        break;
      }
      case "comment":
        set("comments", frame.comment.id, lineLength);
        break;
      case "child":
        set("children", frame.child.thread_id, lineLength);
        break;
      case "children":
        for (const { thread_id } of frame.children) {
          set("children", thread_id, lineLength / frame.children.length);
        }
        break;
      default:
        break;
    }
  }

  return {
    spend,
    factsOf: (itemId: unknown): Readonly<ItemFacts> | undefined => items.get(itemId),
    /** The id of the last item that was new to this connection. */
    latestId: () => latestId,
  };
}
