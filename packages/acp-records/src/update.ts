import * as z from "zod";

const id = z.string().min(1);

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
  patch: z.object({ format: z.literal("git_patch"), text: z.string() }).optional(),
});

const toolContent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("content"), content: block }),
  diff,
]);

const messageMeta = z.object({
  delta: activity.shape.delta
    .partial()
    .extend({ sender: z.object({ external_id: id }).optional() }),
});

const message = z.object({
  sessionUpdate: z.enum(["user_message", "agent_message", "agent_thought"]),
  messageId: id,
  content: z.array(block),
  _meta: messageMeta.optional(),
});

const toolCall = z.object({
  sessionUpdate: z.literal("tool_call_update"),
  toolCallId: id,
  name: z.string().optional(),
  title: z.string().optional(),
  kind: z.enum(["read", "edit", "search", "execute", "fetch", "think", "other"]).optional(),
  status: z.enum(["in_progress", "completed", "failed"]),
  rawInput: z.unknown().optional(),
  content: z.array(toolContent).optional(),
  _meta: activity.optional(),
});

const state = z.discriminatedUnion("state", [
  z.object({ sessionUpdate: z.literal("state_update"), state: z.literal("running") }),
  z.object({
    sessionUpdate: z.literal("state_update"),
    state: z.literal("idle"),
    stopReason: z.enum(["end_turn", "cancelled", "refusal", "error"]).optional(),
    error: z.object({ code: z.int32(), message: z.string() }).optional(),
  }),
]);

const sessionInfo = z.object({
  sessionUpdate: z.literal("session_info_update"),
  title: z.string(),
});

/** The part of ACP v2 that Delta is known to accept. ACP itself allows more. */
export const updateSchema = z.discriminatedUnion("sessionUpdate", [
  message,
  toolCall,
  state,
  sessionInfo,
]);

export type Update = z.infer<typeof updateSchema>;
export type Activity = z.infer<typeof activity>;
export type Block = z.infer<typeof block>;
export type Diff = z.infer<typeof diff>;
export type ToolContent = z.infer<typeof toolContent>;
