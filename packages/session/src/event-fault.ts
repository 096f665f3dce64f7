import * as z from "zod/mini";
import type { Problem } from "./problems.ts";

const text = z.string("must be a string");
const id = text.check(z.minLength(1, "must not be empty"));
const flag = z.optional(z.boolean("must be true or false"));
const word = (...words: string[]) => z.enum(words, `must be ${words.join(" or ")}`);
const oneOf = (...words: string[]) => z.optional(word(...words));
const listOf = (item: z.ZodMiniType) => z.optional(z.array(item, "must be an array"));

const images = listOf(z.object({ data: text, mimeType: text }, "must be { data, mimeType }"));
const hunk = z.object({ oldStart: z.number(), newStart: z.number(), lines: z.array(text) });
const changed = { path: text, oldPath: z.optional(text), isDeleted: flag, isExcerpt: flag };
const change = z.union(
  [
    z.object({ ...changed, oldText: z.nullable(text), newText: text }),
    z.object({ ...changed, hunks: z.array(hunk) }),
  ],
  "must be { path, oldText, newText } or { path, hunks }",
);
const planEntry = z.object(
  { text, status: word("pending", "in_progress", "completed") },
  "must be { text, status }",
);
const agentText = z.object({ id, text, partial: flag });

const SCHEMAS = new Map<unknown, z.ZodMiniType>(
  Object.entries({
    turn_start: z.object({
      origin: oneOf("person", "follow_up", "unattended"),
      conversationId: z.optional(text),
    }),
    turn_end: z.object({
      stopReason: oneOf("end_turn", "cancelled", "refusal", "error"),
      error: z.optional(text),
    }),
    user_message: z.object({ id, text, images }),
    agent_message: agentText,
    agent_thought: agentText,
    tool_call: z.object({
      id,
      name: text,
      title: z.optional(text),
      paths: listOf(text),
      kind: oneOf("read", "edit", "search", "execute", "fetch", "think", "other"),
    }),
    tool_result: z.object({ id, output: text, failed: flag, images, changes: listOf(change) }),
    plan: z.object({ entries: z.array(planEntry, "must be an array") }),
    plan_step: z.object({
      stepId: id,
      text: z.optional(text),
      status: oneOf("pending", "in_progress", "completed", "deleted"),
    }),
    notice: z.object({
      severity: word("info", "warning", "error"),
      title: text,
      description: z.optional(text),
    }),
    title: z.object({ title: text }),
    identity: z.object({ chatId: z.optional(text), conversationId: z.optional(text) }),
    subagent: z.object({ id, name: text, files: oneOf("shared", "isolated", "none") }),
  }),
);

/** Why a value is not an `AgentEvent`, if it is not. It quotes none of the event's content. */
export function eventFault(value: unknown): string | undefined {
  if (typeof value !== "object" || value === null) return "An event must be an object.";
  const { type, event } = value as { type?: unknown; event?: unknown };
  const schema = SCHEMAS.get(type);
  if (!schema) {
    const types = [...SCHEMAS.keys()].join(", ");
    return `An event has the type "${String(type)}", which is none of ${types}.`;
  }
  const issue = schema.safeParse(value).error?.issues[0];
  if (issue)
    return `In an event of the type ${String(type)}, ${issue.path.join(".")} ${issue.message}.`;
  return type === "subagent" ? eventFault(event) : undefined;
}

export const invalidEvent = (cause: string): Problem => ({
  code: "invalid_event",
  cause,
  cure: "It was not recorded. The agent's adapter has to be corrected.",
});
