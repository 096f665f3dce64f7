import * as z from "zod/mini";
import { blockSchema, listOf } from "./content.ts";

const text = z.nullish(z.string());

/** What agents add under `_meta`. An unknown shape there is ignored, and the rest is still read. */
const extra = <T extends z.ZodMiniType>(shape: T) => z.catch(z.optional(shape), undefined);
const printed = extra(z.object({ terminal_id: z.string(), data: z.string() }));

const diffV1 = z.object({
  type: z.literal("diff"),
  path: z.string(),
  oldText: text,
  newText: z.string(),
  _meta: extra(z.object({ kind: text })),
});

const diffV2 = z.object({
  type: z.literal("diff"),
  changes: listOf(z.object({ operation: z.string(), path: z.string(), oldPath: text })),
  patch: z.nullish(z.object({ text: z.string() })),
});

const toolContent = z.union([
  z.object({ type: z.literal("content"), content: blockSchema }),
  z.object({ type: z.literal("terminal"), terminalId: z.string() }),
  diffV1,
  diffV2,
]);

const toolCall = z.object({
  sessionUpdate: z.enum(["tool_call", "tool_call_update"]),
  toolCallId: z.string(),
  name: text,
  title: text,
  kind: text,
  status: text,
  rawInput: z.optional(z.unknown()),
  rawOutput: z.optional(z.unknown()),
  content: z.nullish(listOf(toolContent)),
  locations: z.nullish(listOf(z.object({ path: z.string() }))),
  _meta: extra(z.object({ terminal_output: printed, terminal_output_delta: printed })),
});

const planEntries = listOf(
  z.object({ content: z.string(), status: z.enum(["pending", "in_progress", "completed"]) }),
);

/** The updates of ACP v1 and v2 that say something for a thread. */
export const acpUpdateSchema = z.discriminatedUnion("sessionUpdate", [
  z.object({
    sessionUpdate: z.enum(["agent_message_chunk", "agent_thought_chunk"]),
    messageId: text,
    content: blockSchema,
  }),
  z.object({
    sessionUpdate: z.enum(["agent_message", "agent_thought"]),
    messageId: z.string(),
    content: listOf(blockSchema),
  }),
  toolCall,
  z.object({
    sessionUpdate: z.literal("tool_call_content_chunk"),
    toolCallId: z.string(),
    content: toolContent,
  }),
  z.object({
    sessionUpdate: z.literal("terminal_update"),
    terminalId: z.string(),
    output: z.object({ data: z.string() }),
  }),
  z.object({
    sessionUpdate: z.literal("terminal_output_chunk"),
    terminalId: z.string(),
    data: z.string(),
  }),
  z.object({ sessionUpdate: z.literal("plan"), entries: planEntries }),
  z.object({ sessionUpdate: z.literal("plan_update"), plan: z.object({ entries: planEntries }) }),
  z.object({ sessionUpdate: z.literal("session_info_update"), title: z.string() }),
]);

export type AcpDiff = z.infer<typeof diffV1 | typeof diffV2>;
export type AcpToolContent = z.infer<typeof toolContent>;
export type AcpToolCall = z.infer<typeof toolCall>;
