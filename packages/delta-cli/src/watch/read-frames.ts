import * as z from "zod/mini";
import { LIMITS } from "../limits.ts";
import { parseMessage } from "../process/failure.ts";
import type { Message } from "../process/messages.ts";
import { frame as frameSchema, isNewerFrame } from "../schemas/frame.ts";
import type { Frame } from "../types/frame.ts";
import type { Item, Unreadable } from "../types/item.ts";
import { createBudget } from "./budget.ts";
import { commentPlaceholder, itemPlaceholder } from "./placeholders.ts";

const anything = z.optional(z.unknown());
const remains = z.object({ type: anything, id: anything, item: anything, comment: anything });

/**
 * Returns a reader for the lines of one connection. An item or a comment that cannot be read comes
 * out as a placeholder. It gives undefined for a line to skip, and throws for any other bad one.
 */
export function createFrameReader(task: string): (message: Message) => Frame | undefined {
  const budget = createBudget();
  /** Each item without its content, in case text that is appended later spoils it. */
  const items = new Map<unknown, Omit<Item, "content">>();
  let latestId: string | null = null;

  function placeholder(raw: unknown, why: Unreadable): Frame {
    return { type: "item", item: itemPlaceholder(raw, why, latestId) };
  }

  function spoil(id: unknown, why: Unreadable): Frame | undefined {
    const item = items.get(id);
    return item?.kind === "unreadable" ? undefined : placeholder(item, why);
  }

  function salvage(message: Message): Frame | undefined {
    const why = message.isOutline ? "too_large" : "malformed";
    const { type, id, item, comment } = remains.safeParse(message.json).data ?? {};
    if (type === "comment") return { type, comment: commentPlaceholder(comment, why) };
    if (type === "item.append") return spoil(id, why);
    if (type === "item" || message.isOutline) return placeholder(item, why);
    // Guessing at a turn or a removal could hide a takeover, so this throws.
    return parseMessage(task, frameSchema, message);
  }

  function read(message: Message): Frame | undefined {
    const frame = message.isOutline ? undefined : frameSchema.safeParse(message.json).data;
    if (frame?.type !== "item.append") return frame ?? salvage(message);
    const fits = budget.lengthOf(frame.id) + frame.text.length <= LIMITS.itemLength;
    return fits && items.get(frame.id)?.kind !== "unreadable"
      ? frame
      : spoil(frame.id, "too_large");
  }

  return (message) => {
    const frame = isNewerFrame(message.json) ? undefined : read(message);
    if (!frame) return undefined;
    budget.spend(frame, message.text.length);
    if (frame.type === "item") {
      const { id, kind, after_id, turn_id, author, created_at, open } = frame.item;
      if (!items.has(id)) latestId = id;
      items.set(id, { id, kind, after_id, turn_id, author, created_at, open });
    }
    return frame;
  };
}
