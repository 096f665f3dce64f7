import * as z from "zod/mini";

// Claude Code's formats change without notice. A field of the wrong type is dropped, not the line.
const text = z.catch(z.optional(z.string()), undefined);
const flag = z.catch(z.optional(z.boolean()), undefined);

const textBlock = z.object({ type: z.literal("text"), text: z.string() });
const imageBlock = z.object({
  type: z.literal("image"),
  source: z.object({ data: z.catch(z.string(), ""), media_type: z.catch(z.string(), "") }),
});

/** Content is a string or a list of blocks. Blocks of unknown kinds are skipped. */
function contentOf<Block>(block: z.ZodMiniType<Block>) {
  const blocks = z.pipe(
    z.array(z.catch(z.optional(block), undefined)),
    z.transform((items) => items.filter((item) => item !== undefined)),
  );
  return z.pipe(
    z.transform((content) =>
      typeof content === "string" ? [{ type: "text", text: content }] : content,
    ),
    blocks,
  );
}

const toolResultBlock = z.object({
  type: z.literal("tool_result"),
  tool_use_id: z.string(),
  is_error: flag,
  content: z.catch(contentOf(z.union([textBlock, imageBlock])), []),
});

const block = z.discriminatedUnion("type", [
  textBlock,
  imageBlock,
  toolResultBlock,
  z.object({ type: z.literal("thinking"), thinking: z.string() }),
  z.object({
    type: z.literal("tool_use"),
    id: z.string(),
    name: z.string(),
    input: z.optional(z.unknown()),
  }),
]);

// The stream writes snake_case, the transcript camelCase.
const common = {
  uuid: text,
  parentUuid: z.catch(z.nullish(z.string()), undefined),
  parent_tool_use_id: text,
  isSidechain: flag,
};
const origin = z.catch(z.optional(z.object({ kind: text })), undefined);

const assistantLine = z.object({
  ...common,
  type: z.literal("assistant"),
  message: z.object({ model: text, content: contentOf(block) }),
  isApiErrorMessage: flag,
  aborted: flag,
  isAbortedMidStream: flag,
  error: text,
});

const userLine = z.object({
  ...common,
  type: z.literal("user"),
  message: z.object({ content: contentOf(block) }),
  toolUseResult: z.optional(z.unknown()),
  tool_use_result: z.optional(z.unknown()),
  isMeta: flag,
  isSynthetic: flag,
  isCompactSummary: flag,
  sourceToolUseID: text,
  origin,
});

const queueLine = z.object({
  type: z.literal("queue-operation"),
  operation: z.string(),
  content: z.catch(contentOf(block), []),
  reason: text,
});

const queuedLine = z.object({
  ...common,
  type: z.literal("attachment"),
  attachment: z.object({
    type: z.literal("queued_command"),
    prompt: contentOf(block),
    commandMode: text,
    isMeta: flag,
    origin,
  }),
});

const streamLine = z.object({
  ...common,
  type: z.literal("stream_event"),
  event: z.discriminatedUnion("type", [
    z.object({ type: z.literal("message_start") }),
    z.object({
      type: z.literal("content_block_delta"),
      index: z.int(),
      delta: z.object({ text, thinking: text }),
    }),
  ]),
});

const resultLine = z.object({
  type: z.literal("result"),
  subtype: text,
  is_error: flag,
  result: text,
  stop_reason: text,
  terminal_reason: text,
});

export const lineSchema = z.discriminatedUnion("type", [
  assistantLine,
  userLine,
  streamLine,
  resultLine,
  queueLine,
  queuedLine,
  z.object({
    type: z.literal("system"),
    subtype: z.enum(["task_started", "task_notification", "compact_boundary"]),
    tool_use_id: text,
    status: text,
    summary: text,
    report_message_uuids: z.catch(z.array(z.string()), []),
  }),
  z.object({ type: z.literal("custom-title"), customTitle: z.string() }),
  z.object({ type: z.literal("ai-title"), aiTitle: z.string() }),
]);

export const sessionSchema = z.catch(z.object({ session_id: text, sessionId: text }), {});

export type AssistantLine = z.infer<typeof assistantLine>;
export type UserLine = z.infer<typeof userLine>;
export type StreamLine = z.infer<typeof streamLine>;
export type QueueLine = z.infer<typeof queueLine>;
export type QueuedLine = z.infer<typeof queuedLine>;
export type MessageLine = AssistantLine | UserLine | StreamLine | QueuedLine;
export type Origin = z.infer<typeof origin>;
export type ResultLine = z.infer<typeof resultLine>;
export type ToolResultBlock = z.infer<typeof toolResultBlock>;
export type ToolUseBlock = Extract<Block, { type: "tool_use" }>;
export type Block = z.infer<typeof block>;

export const textsOf = (blocks: Block[]): string[] =>
  blocks.filter((block) => block.type === "text").map((block) => block.text);

/** To spread into an event: it has no `images` key when there are none. */
export function imagesOf(blocks: Block[]) {
  const images = blocks
    .filter((block) => block.type === "image")
    .map(({ source }) => ({ data: source.data, mimeType: source.media_type }));
  return images.length > 0 ? { images } : {};
}
