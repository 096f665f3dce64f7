import * as z from "zod";
import { openEnum, orNull } from "./common.ts";
import { toolCall } from "./tool-call.ts";

export const user = z.object({
  user_id: orNull(z.string()),
  name: orNull(z.string()),
  actor_id: z.string().nullish(),
});

const base = z.object({
  id: z.string(),
  after_id: orNull(z.string()),
  turn_id: orNull(z.string()),
  author: orNull(user),
  /** Epoch milliseconds. */
  created_at: orNull(z.number()),
  /** Still being written. */
  open: z.boolean().default(false),
});

// A message that only carried comments has no text.
const text = orNull(z.string()).transform((value) => value ?? "");

const textItem = base.extend({
  kind: z.enum([
    "user_message",
    "agent_message",
    "agent_thought",
    "cross_agent_message",
    "land_result",
  ]),
  content: orNull(z.object({ text })).transform((content) => content ?? { text: "" }),
});

const toolCallItem = base.extend({ kind: z.literal("tool_call"), content: toolCall });

const subthreadItem = base.extend({
  kind: z.literal("subthread_event"),
  content: z.object({
    text,
    event: openEnum<"created" | "landed">(),
    thread_id: z.string().nullish(),
  }),
});

const knownKinds = new Set<string>([
  ...textItem.shape.kind.options,
  "tool_call",
  "subthread_event",
]);

// These keep their place, since later items name them as predecessors. Giving them all one kind
// lets a `switch` on `kind` narrow the rest.
const otherItem = base
  .extend({
    kind: z.string().refine((kind) => !knownKinds.has(kind)),
    content: z.unknown().optional(),
  })
  .transform((item) => ({ ...item, kind: "unknown" as const, original_kind: item.kind }));

export const item = z.union([textItem, toolCallItem, subthreadItem, otherItem]);

export type User = z.infer<typeof user>;
export type Item = z.infer<typeof item>;
export type TextItem = z.infer<typeof textItem>;
export type ToolCallItem = z.infer<typeof toolCallItem>;
