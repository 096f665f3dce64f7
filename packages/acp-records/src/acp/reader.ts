import type { AgentEvent, UserMessageEvent } from "../events.ts";
import { readPrompt, textOf } from "./content.ts";
import { Messages } from "./messages.ts";
import { ToolCall } from "./tool-call.ts";
import { acpUpdateSchema, type AcpToolCall } from "./updates.ts";

/** Turns the content of one ACP session, v1 or v2, into events. Its caller bounds the turns. */
export interface AcpReader {
  /** Whether a message has begun and not ended. */
  readonly isStreaming: boolean;
  /** The `prompt` of a `session/prompt`. Attached resources are named, and their content left out. */
  prompt(blocks: unknown): UserMessageEvent;
  /** The `update` of a `session/update`. One that is unknown or malformed gives nothing. */
  read(update: unknown): AgentEvent[];
  /** Closes what is open. The last message stays `partial` unless the turn `isWhole`. */
  endTurn(options: { isWhole: boolean }): AgentEvent[];
}

/** Events get ids that start with `idPrefix`, since an agent's own may repeat after a restart. */
export function createAcpReader(idPrefix: string): AcpReader {
  let count = 0;
  const newId = () => `${idPrefix}-${++count}`;
  const messages = new Messages(newId);
  const calls = new Map<string, ToolCall>();
  const terminals = new Map<string, Buffer[]>();
  const outputOf = (id: string) => Buffer.concat(terminals.get(id) ?? []).toString();

  function updateCall(update: AcpToolCall): AgentEvent[] {
    const earlier = calls.get(update.toolCallId);
    const isNew = !earlier || (earlier.isFinished && update.sessionUpdate === "tool_call");
    const call = isNew ? new ToolCall(newId()) : earlier;
    calls.set(update.toolCallId, call);
    call.update(update);
    return [...(isNew ? messages.finish() : []), ...call.news(outputOf)];
  }

  /** A plan shows as the call with which Claude Code keeps its to-do list. */
  function updatePlan(todos: unknown[]): AgentEvent[] {
    if (todos.length === 0) return [];
    const id = newId();
    return [
      ...messages.finish(),
      { type: "tool_call", id, name: "TodoWrite", input: { todos } },
      { type: "tool_result", id, output: "" },
    ];
  }

  function read(raw: unknown): AgentEvent[] {
    const update = acpUpdateSchema.safeParse(raw).data;
    switch (update?.sessionUpdate) {
      case "agent_message_chunk":
      case "agent_thought_chunk": {
        const isThought = update.sessionUpdate === "agent_thought_chunk";
        const type = isThought ? "agent_thought" : "agent_message";
        return messages.append(type, update.messageId ?? undefined, textOf(update.content));
      }
      case "agent_message":
      case "agent_thought": {
        const text = update.content.map(textOf).join("");
        return messages.replace(update.sessionUpdate, update.messageId, text);
      }
      case "tool_call":
      case "tool_call_update":
        return updateCall(update);
      case "tool_call_content_chunk": {
        const call = calls.get(update.toolCallId);
        call?.update({ content: [...call.content, update.content] });
        return call?.news(outputOf) ?? [];
      }
      case "terminal_update":
        terminals.set(update.terminalId, [Buffer.from(update.output.data, "base64")]);
        return [];
      case "terminal_output_chunk": {
        const chunks = terminals.get(update.terminalId) ?? [];
        chunks.push(Buffer.from(update.data, "base64"));
        terminals.set(update.terminalId, chunks);
        return [];
      }
      case "plan":
      case "plan_update":
        return updatePlan("plan" in update ? update.plan.entries : update.entries);
      case "session_info_update":
        // An agent may use the start of its prompt, and so of the context that was put before it.
        return /<\w/.test(update.title) ? [] : [{ type: "title", title: update.title }];
      case undefined:
        return [];
    }
  }

  return {
    get isStreaming() {
      return messages.isStreaming;
    },
    prompt: (blocks) => ({ type: "user_message", id: newId(), ...readPrompt(blocks) }),
    read,
    endTurn({ isWhole }) {
      const last = isWhole ? messages.finish() : [];
      const events = [...calls.values()].flatMap((call) => call.close(outputOf));
      messages.forget();
      calls.clear();
      terminals.clear();
      return [...events, ...last];
    },
  };
}
