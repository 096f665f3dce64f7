import * as z from "zod/mini";
import { LIMITS } from "../limits.ts";
import { parseMessage } from "../process/failure.ts";
import type { Message } from "../process/messages.ts";
import { frame as frameSchema, isNewerFrame } from "../schemas/frame.ts";
import type { Frame } from "../types/frame.ts";
import type { Unreadable } from "../types/item.ts";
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

  function placeholder(raw: unknown, why: Unreadable): Frame {
    return { type: "item", item: itemPlaceholder(raw, why, budget.latestId()) };
  }

  /** Turns an item into a placeholder, because text that was appended to it cannot be read. */
  function spoil(id: unknown, why: Unreadable): Frame | undefined {
    const item = budget.factsOf(id);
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
    const item = budget.factsOf(frame.id);
    const fits = (item?.length ?? 0) + frame.text.length <= LIMITS.itemLength;
    return fits && item?.kind !== "unreadable" ? frame : spoil(frame.id, "too_large");
  }

  return (message) => {
    const frame = isNewerFrame(message.json) ? undefined : read(message);
    if (frame) budget.spend(frame, message.text.length);
    return frame;
  };
}
