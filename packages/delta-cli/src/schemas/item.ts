import * as z from "zod/mini";
import type { Item, User } from "../types/item.ts";
import {
  flag,
  lenient,
  lenientIfPresent,
  openEnum,
  orNull,
  timestamp,
  type Schema,
} from "./common.ts";
import { toolCall } from "./tool-call.ts";

export const user = z.object({
  user_id: lenient(z.string()),
  name: lenient(z.string()),
  actor_id: lenientIfPresent(z.string()),
}) satisfies Schema<User>;

/** The fields of an item that may be missing or malformed without making it unreadable. */
export const itemDetails = z.object({
  after_id: lenient(z.string()),
  turn_id: lenient(z.string()),
  author: lenient(user),
  created_at: lenient(timestamp),
  open: flag,
});

const base = z.extend(itemDetails, { id: z.string() });

// A message that only carried comments has no text.
const text = z.pipe(
  orNull(z.string()),
  z.transform((value) => value ?? ""),
);

const textItem = z.extend(base, {
  kind: z.enum([
    "user_message",
    "agent_message",
    "agent_thought",
    "cross_agent_message",
    "land_result",
  ]),
  content: z.pipe(
    orNull(z.object({ text })),
    z.transform((content) => content ?? { text: "" }),
  ),
});

const toolCallItem = z.extend(base, { kind: z.literal("tool_call"), content: toolCall });

const subthreadItem = z.extend(base, {
  kind: z.literal("subthread_event"),
  content: z.object({
    text,
    event: z.catch(openEnum<"created" | "landed">(), "unknown"),
    thread_id: lenientIfPresent(z.string()),
  }),
});

const knownKinds = new Set<string>([
  ...textItem.shape.kind.options,
  "tool_call",
  "subthread_event",
]);

// These keep their place, since later items name them as predecessors. Giving them all one kind
// lets a `switch` on `kind` narrow the rest.
const otherItem = z.pipe(
  z.extend(base, {
    kind: z.string().check(z.refine((kind) => !knownKinds.has(kind))),
    content: z.optional(z.unknown()),
  }),
  z.transform((item) => ({ ...item, kind: "unknown" as const, original_kind: item.kind })),
);

export const item = z.union([
  z.discriminatedUnion("kind", [textItem, toolCallItem, subthreadItem]),
  otherItem,
]) satisfies Schema<Item>;
