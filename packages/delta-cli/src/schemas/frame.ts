import * as z from "zod/mini";
import type { Child, Comment, Frame, Turn, Worktree } from "../types/frame.ts";
import { flag, lenient, openEnum, orNull, timestamp, type Schema } from "./common.ts";
import { item, user } from "./item.ts";
import { producerState, producerTurn } from "./thread.ts";

const commentTarget = z.union([
  z.object({
    kind: z.literal("transcript"),
    item_id: orNull(z.string()),
    quote: orNull(z.string()),
  }),
  z.object({
    kind: z.literal("file"),
    worktree: orNull(z.string()),
    path: z.string(),
    view: z.optional(z.unknown()),
    selected: z.optional(z.unknown()),
    regions: z.array(
      z.object({
        first_line: orNull(z.number()),
        last_line: orNull(z.number()),
        status: orNull(openEnum<"added" | "deleted">()),
        text: z.string(),
      }),
    ),
  }),
  z.pipe(
    z.object({ kind: z.string() }),
    z.transform(({ kind }) => ({ kind: "unknown" as const, original_kind: kind })),
  ),
]);

/** The fields of a comment that may be missing or malformed without making it unreadable. */
export const commentDetails = z.object({
  chain: lenient(z.string()),
  after_id: lenient(z.string()),
  delivered_with: lenient(z.string()),
  routed_to: z._default(z.unknown(), null),
  author: lenient(user),
  co_authors: z.catch(z._default(z.array(user), []), () => []),
  agent: flag,
  created_at: lenient(timestamp),
  target: lenient(commentTarget),
});

const comment = z.pipe(
  z.extend(commentDetails, { id: z.string(), text: z.string() }),
  z.transform((fields) => ({ ...fields, chain: fields.chain ?? fields.id })),
) satisfies Schema<Comment>;

const child = z.object({
  thread_id: z.string(),
  reference: z.string(),
  kind: openEnum<"subagent" | "subthread">(),
  name: orNull(z.string()),
  status: openEnum<"queued" | "running" | "syncing" | "completed" | "stopped" | "failed">(),
}) satisfies Schema<Child>;

const turn = z.object({
  state: openEnum<"idle" | "running">(),
  turn_id: lenient(z.string()),
  user: lenient(user),
}) satisfies Schema<Turn>;

const worktree = z.object({ reference: z.string(), name: z.string() }) satisfies Schema<Worktree>;

export const frame = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ready"), thread_id: z.string(), producer: orNull(producerState) }),
  z.object({ type: z.literal("item"), item }),
  z.object({ type: z.literal("item.append"), id: z.string(), text: z.string() }),
  z.object({ type: z.literal("remove"), id: z.string() }),
  z.object({ type: z.literal("live") }),
  z.extend(turn, { type: z.literal("turn") }),
  z.extend(producerTurn, { type: z.literal("producer.turn") }),
  z.object({ type: z.literal("presence"), users: z.array(user) }),
  z.object({ type: z.literal("worktrees"), worktrees: z.array(worktree) }),
  z.object({ type: z.literal("comment"), comment }),
  z.object({ type: z.literal("comment.remove"), id: z.string() }),
  z.object({ type: z.literal("children"), children: z.array(child) }),
  z.object({ type: z.literal("child"), child }),
  z.object({ type: z.literal("child.remove"), thread_id: z.string() }),
]) satisfies Schema<Frame>;

const knownTypes = new Set<string>(frame.def.options.flatMap(({ shape }) => shape.type.def.values));

/** A frame from a newer Delta. It is skipped without a trace. */
export const isNewerFrame = (json: unknown) =>
  typeof json === "object" &&
  json !== null &&
  "type" in json &&
  typeof json.type === "string" &&
  !knownTypes.has(json.type);
