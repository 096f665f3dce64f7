import { requireWithin } from "../limits.ts";
import type { Frame } from "../types/frame.ts";

/**
 * Counts the frames of one connection. `spend` throws once the thread has grown past a
 * limit. What was removed still counts, as a view has to remember its place.
 */
export function createBudget() {
  const lengths = {
    items: new Map<string, number>(),
    comments: new Map<string, number>(),
    children: new Map<string, number>(),
  };
  let total = 0;

  function set(kind: keyof typeof lengths, id: string, length: number): void {
    total += length - (lengths[kind].get(id) ?? 0);
    lengths[kind].set(id, length);
    requireWithin(kind, lengths[kind].size);
    requireWithin("threadLength", total);
  }

  function spend(frame: Frame, lineLength: number): void {
    switch (frame.type) {
      case "item":
        set("items", frame.item.id, frame.item.kind === "unreadable" ? 0 : lineLength);
        break;
      case "item.append": {
        const length = lengths.items.get(frame.id);
        if (length !== undefined) set("items", frame.id, length + frame.text.length);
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

  return { spend, lengthOf: (itemId: string) => lengths.items.get(itemId) ?? 0 };
}
