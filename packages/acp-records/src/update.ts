import * as z from "zod/mini";

const id = z.string().check(z.minLength(1));

const activity = z.object({
  delta: z.object({
    work_origin: z.literal("external_agent"),
    interaction_surface: z.literal("cli"),
    activity_kind: z.enum(["user_message", "agent_message", "agent_thought", "tool_call", "edit"]),
  }),
});

const block = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ type: z.literal("image"), data: z.string(), mimeType: z.string() }),
]);

const diff = z.object({
  type: z.literal("diff"),
  changes: z.tuple([z.object({ operation: z.enum(["add", "modify"]), path: z.string() })]),
  patch: z.optional(z.object({ format: z.literal("git_patch"), text: z.string() })),
});

const toolContent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("content"), content: block }),
  diff,
]);

const messageMeta = z.object({
  delta: z.extend(z.partial(activity.shape.delta), {
    sender: z.optional(z.object({ external_id: id })),
  }),
});

const message = z.object({
  sessionUpdate: z.enum(["user_message", "agent_message", "agent_thought"]),
  messageId: id,
  content: z.array(block),
  _meta: z.optional(messageMeta),
});

const toolCall = z.object({
  sessionUpdate: z.literal("tool_call_update"),
  toolCallId: id,
  name: z.optional(z.string()),
  title: z.optional(z.string()),
  kind: z.optional(z.enum(["read", "edit", "search", "execute", "fetch", "think", "other"])),
  status: z.enum(["in_progress", "completed", "failed"]),
  rawInput: z.optional(z.unknown()),
  content: z.optional(z.array(toolContent)),
  _meta: z.optional(activity),
});

const state = z.discriminatedUnion("state", [
  z.object({ sessionUpdate: z.literal("state_update"), state: z.literal("running") }),
  z.object({
    sessionUpdate: z.literal("state_update"),
    state: z.literal("idle"),
    stopReason: z.optional(z.enum(["end_turn", "cancelled", "refusal", "error"])),
    error: z.optional(z.object({ code: z.int32(), message: z.string() })),
  }),
]);

const sessionInfo = z.object({
  sessionUpdate: z.literal("session_info_update"),
  title: z.string(),
});

// Delta takes these two from contract 10 on, and only in a turn.
const plan = z.object({
  sessionUpdate: z.literal("plan_update"),
  plan: z.object({
    type: z.literal("items"),
    planId: id,
    entries: z.array(
      z.object({
        content: z.string(),
        priority: z.literal("medium"),
        status: z.enum(["pending", "in_progress", "completed"]),
      }),
    ),
  }),
});

const notice = z.object({
  sessionUpdate: z.literal("notice"),
  severity: z.enum(["info", "warning", "error"]),
  title: z.string().check(z.minLength(1)),
  description: z.optional(z.string()),
});

/** The part of ACP v2 that Delta is known to accept. ACP itself allows more. */
export const updateSchema = z.discriminatedUnion("sessionUpdate", [
  message,
  toolCall,
  state,
  sessionInfo,
  plan,
  notice,
]);

/** The content of one record. */
export type Update = z.infer<typeof updateSchema>;
export type Activity = z.infer<typeof activity>;
export type Block = z.infer<typeof block>;
export type Diff = z.infer<typeof diff>;
export type ToolContent = z.infer<typeof toolContent>;
