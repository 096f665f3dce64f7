import { randomUUID } from "node:crypto";
import type { AgentDriver, ScriptedTurn } from "@delta-bridge/session/testing";
import { createChat, type Output } from "./adapter.ts";

/** The adapter, on a model that plays the suite's script. */
export function start(script: ScriptedTurn[]): AgentDriver {
  const received: string[] = [];
  let finish: () => void;

  async function* model(prompt: string, signal: AbortSignal): AsyncGenerator<Output> {
    received.push(prompt);
    const finished = new Promise<void>((resolve) => (finish = resolve));
    signal.addEventListener("abort", finish);
    const turn = script.find((each) => prompt.includes(each.prompt));
    for (const chunk of turn?.chunks ?? []) yield { kind: "text", chunk };
    const callId = randomUUID();
    yield { kind: "tool", callId, name: "Read", input: { file_path: "Garden.md" } };
    await finished;
    if (!signal.aborted) yield { kind: "result", callId, output: "Basil in May." };
  }

  const { agent, ask } = createChat(model);
  return {
    agent,
    prompt: (turn) => ask(turn.prompt),
    finish: () => finish(),
    received: () => received,
    close: () => agent.stop?.(),
  };
}
