import type { AgentDriver, ScriptedTurn } from "@delta-bridge/session/testing";
import { jsonSchema, tool } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { createAiChat } from "./adapter.ts";

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

/** The adapter, on a mock model that plays the suite's script. */
export function start(script: ScriptedTurn[]): AgentDriver {
  const received: string[] = [];
  let finished = Promise.withResolvers<void>();

  const model = new MockLanguageModelV4({
    async doStream({ prompt }) {
      const last = JSON.stringify(prompt.at(-1));
      received.push(last);
      const { chunks = [] } = script.find((turn) => last.includes(turn.prompt)) ?? {};
      const stream = ReadableStream.from([
        { type: "text-start", id: "0" },
        ...chunks.map((delta) => ({ type: "text-delta", id: "0", delta }) as const),
        { type: "text-end", id: "0" },
        { type: "tool-call", toolCallId: "0", toolName: "readFile", input: '{"path":"May.md"}' },
        { type: "finish", finishReason: { unified: "tool-calls", raw: undefined }, usage },
      ] as const);
      return { stream };
    },
  });
  const readFile = tool({
    inputSchema: jsonSchema({ type: "object" }),
    execute: () => finished.promise.then(() => ({ content: "Basil in May." })),
  });

  const { agent, ask } = createAiChat({ name: "Gardener" }, { model, tools: { readFile } });
  return {
    agent,
    prompt(turn) {
      finished = Promise.withResolvers();
      return ask(turn.prompt);
    },
    finish: () => finished.resolve(),
    received: () => received,
    close: () => agent.stop?.(),
  };
}
