import { createChat, type ChatOptions } from "@delta-bridge/session";
import { streamText, type ModelMessage } from "ai";

type Settings = Omit<Parameters<typeof streamText>[0], "prompt">;

export function createAiChat(options: ChatOptions, settings: Settings) {
  const messages: ModelMessage[] = [];
  return createChat(options, async (turn) => {
    messages.push({ role: "user", content: turn.prompt });
    const reply = streamText({ ...settings, messages, abortSignal: turn.signal });
    for await (const part of reply.stream) {
      if (part.type === "text-delta") turn.say(part.text);
      if (part.type === "reasoning-delta") turn.think(part.text);
      if (part.type === "tool-call") turn.call(part.toolCallId, part.toolName, part.input);
      if (part.type === "tool-result" && !part.preliminary)
        turn.result(part.toolCallId, part.output);
      if (part.type === "tool-error") turn.fail(part.toolCallId, part.error);
      if (part.type === "error") throw part.error;
    }
    messages.push(...(await reply.responseMessages));
    return reply.finishReason;
  });
}
