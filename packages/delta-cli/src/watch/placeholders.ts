import * as z from "zod/mini";
import { lenient } from "../schemas/common.ts";
import { commentDetails } from "../schemas/frame.ts";
import { itemDetails } from "../schemas/item.ts";
import type { Comment } from "../types/frame.ts";
import type { Unreadable, UnreadableItem } from "../types/item.ts";

const itemRemains = z.extend(itemDetails, { id: lenient(z.string()), kind: lenient(z.string()) });
const commentRemains = z.extend(commentDetails, { id: lenient(z.string()) });

const wordsFor = (what: string, why: Unreadable) =>
  why === "too_large"
    ? `(This ${what} is too large to show.)`
    : `(This ${what} could not be read.)`;

// The id comes from the neighbour's id, so that it is the same after a reconnection.
const idNear = (neighbour: string | null) => `unreadable:${neighbour ?? ""}`;

/** Stands in for an item, with the fields of `raw` that can be read. `latestId` is the one before. */
export function itemPlaceholder(
  raw: unknown,
  why: Unreadable,
  latestId: string | null,
): UnreadableItem {
  const { id, kind, ...details } = itemRemains.safeParse(raw).data ?? itemRemains.parse({});
  const after_id = details.after_id ?? (id === null ? latestId : null);
  return {
    ...details,
    id: id ?? idNear(after_id),
    after_id,
    kind: "unreadable",
    original_kind: kind,
    unreadable: why,
    content: { text: wordsFor("item", why) },
  };
}

/** Stands in for a comment, with the fields of `raw` that can be read. */
export function commentPlaceholder(raw: unknown, why: Unreadable): Comment {
  const remains = commentRemains.safeParse(raw).data ?? commentRemains.parse({});
  const id = remains.id ?? idNear(remains.delivered_with);
  const chain = remains.chain ?? id;
  return { ...remains, id, chain, unreadable: why, text: wordsFor("comment", why) };
}
