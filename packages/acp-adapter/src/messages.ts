import * as z from "zod/mini";

const id = z.union([z.string(), z.number()]);
const fields = z.catch(z.record(z.string(), z.unknown()), {});
const text = z.catch(z.optional(z.string()), undefined);

const messageSchema = z.looseObject({
  id: z.optional(id),
  method: z.optional(z.string()),
  params: z.optional(fields),
  result: z.optional(fields),
  error: z.nullish(z.looseObject({ code: z.optional(z.number()), message: text })),
});

export type Id = z.infer<typeof id>;
export type Message = z.infer<typeof messageSchema>;
export type Request = Message & { id: Id };

export const ERRORS = { cancelled: -32800, internal: -32603 };

/** The JSON-RPC messages of one line, if any, each with the line that would carry it alone. */
export function messagesIn(line: Buffer): { message: Message; alone: Buffer }[] {
  try {
    const json: unknown = JSON.parse(line.toString());
    if (!Array.isArray(json)) return [{ message: messageSchema.parse(json), alone: line }];
    return json.map((each: unknown) => ({
      message: messageSchema.parse(each),
      alone: Buffer.from(`${JSON.stringify(each)}\n`),
    }));
  } catch {
    return [];
  }
}

export const toLine = (message: Message): Buffer =>
  Buffer.from(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);

export const isRequest = (message: Message): message is Request =>
  message.id !== undefined && message.method !== undefined;

export const stringOf = (value: unknown): string | undefined => text.parse(value);

const info = z.catch(z.optional(z.object({ name: text, title: text })), undefined);
const greeting = z.object({ protocolVersion: z.catch(z.number(), 1), info, agentInfo: info });

/** What the agent's answer to `initialize` says of it. */
export function readGreeting(result: Message["result"] = {}) {
  const { protocolVersion, info, agentInfo = info } = greeting.parse(result);
  const name = agentInfo?.title || agentInfo?.name || "ACP agent";
  return { version: protocolVersion, name, program: agentInfo?.name };
}

const modelError = z.object({ error: z.object({ message: z.string() }) });

/** Agents pass on a model's error as the JSON that they got. */
export function plainError(given: string): string {
  try {
    return modelError.parse(JSON.parse(given)).error.message;
  } catch {
    return given;
  }
}

export const stateSchema = z.object({
  sessionUpdate: z.literal("state_update"),
  state: z.string(),
  stopReason: text,
  error: z.catch(z.optional(z.object({ message: text })), undefined),
});

const toolCall = z.object({ toolCall: z.looseObject({}) });

/** Some agents describe a call only when they ask permission for it. */
export function toolCallIn(params: Message["params"]) {
  const found = toolCall.safeParse(params?.subject ?? params).data?.toolCall;
  return found && { ...found, sessionUpdate: "tool_call_update" };
}

export const choiceSchema = z.object({
  outcome: z.object({ outcome: z.literal("selected"), optionId: z.string() }),
});
