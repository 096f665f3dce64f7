import { randomUUID } from "node:crypto";
import { createAgent, type AgentEvent } from "@delta-bridge/session";
import type { HistoryEntry, PromptGate, TurnEndEvent } from "@delta-bridge/session";

/** What this agent's own SDK streams. Yours will differ. */
export type Output =
  | { kind: "text"; chunk: string }
  | { kind: "tool"; callId: string; name: string; input: unknown }
  | { kind: "result"; callId: string; output: string };

export type Model = (prompt: string, signal: AbortSignal) => AsyncIterable<Output>;

/** One chat with `model`: an `Agent` for the session, and `ask` for your user interface. */
export function createChat(model: Model, chatId: string = randomUUID()) {
  // A real host reads its past from wherever it stores chats.
  const past: HistoryEntry[] = [];
  let current: AgentEvent[] = [];
  let gate: PromptGate | undefined;
  let turn: AbortController | undefined;
  let isBusy = false;

  const agent = createAgent({
    name: "Gardener",
    chatId,
    stop: () => turn?.abort(),
    holdPrompts(next) {
      gate = next;
      return () => (gate = undefined);
    },
    // Sliced now, not when it is read: a turn that ends meanwhile has been heard live.
    history: ({ after = "0" }) => ReadableStream.from(past.slice(Number(after))),
  });

  function report(event: AgentEvent) {
    current.push(event);
    agent.emit(event);
  }

  async function stream(outputs: AsyncIterable<Output>, signal: AbortSignal) {
    let message = { id: randomUUID(), text: "" };
    function finishMessage() {
      if (message.text) report({ type: "agent_message", ...message });
      message = { id: randomUUID(), text: "" };
    }
    for await (const output of outputs) {
      if (output.kind === "text") {
        // Always the whole text so far, never the chunk.
        message.text += output.chunk;
        agent.emit({ type: "agent_message", ...message, partial: true });
      } else if (output.kind === "tool") {
        finishMessage();
        report({ type: "tool_call", id: output.callId, name: output.name, input: output.input });
      } else {
        report({ type: "tool_result", id: output.callId, output: output.output });
      }
    }
    // Text that was cut off stays partial: it may end in the middle of a secret.
    if (!signal.aborted) finishMessage();
  }

  async function runTurn(text: string, context: string | undefined) {
    const { signal } = (turn = new AbortController());
    let end: TurnEndEvent = { type: "turn_end" };
    agent.emit({ type: "turn_start" });
    // The thread gets what was typed. Only the model gets the context.
    report({ type: "user_message", id: randomUUID(), text });
    try {
      await stream(model(context ? `${context}\n\n${text}` : text, signal), signal);
    } catch (error) {
      end = { type: "turn_end", stopReason: "error", error: String(error) };
    }
    if (signal.aborted) end = { type: "turn_end", stopReason: "cancelled" };
    past.push({ cursor: String(past.length + 1), events: current });
    current = [];
    agent.emit(end);
    return end;
  }

  /** Resolves to how the turn ended, or to why it did not begin. */
  async function ask(text: string, signal = new AbortController().signal) {
    if (isBusy) return { refused: "A turn is running." };
    isBusy = true;
    try {
      const decision = await gate?.({ takesContext: true, signal });
      if (signal.aborted) return { refused: "The prompt was withdrawn." };
      if (decision?.kind === "refuse") return { refused: decision.message };
      return await runTurn(text, decision?.context);
    } finally {
      isBusy = false;
    }
  }

  return { agent, ask };
}
