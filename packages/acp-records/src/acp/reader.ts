import type { AgentEvent, UserMessageEvent } from "../events.ts";
import { readPrompt, textOf } from "./content.ts";
import { Messages } from "./messages.ts";
import { Terminals } from "./terminals.ts";
import { ToolCall } from "./tool-call.ts";
import { acpUpdateSchema, type AcpToolCall } from "./updates.ts";

/** Turns the content of one ACP session, v1 or v2, into events. The caller starts and ends turns. */
export interface AcpReader {
  /** Whether a message has begun and not ended. */
  readonly isStreaming: boolean;
  /** The `prompt` of a `session/prompt`. Attached resources are named, and their content left out. */
  prompt(blocks: unknown): UserMessageEvent;
  /** The `update` of a `session/update`. One that is unknown or malformed gives nothing. */
  read(update: unknown): AgentEvent[];
  /**
   * Closes what is open. The last message stays `partial` unless the turn `isWhole`. A running
   * command has failed unless `commandsGoOn`, which defaults to `isWhole`. If it ends later, it is
   * reported again under the same id.
   */
  endTurn(options: { isWhole: boolean; commandsGoOn?: boolean }): AgentEvent[];
}

/** Options of `createAcpReader`. */
export interface AcpReaderOptions {
  /** The agent's v1 diffs hold whole files. Default: they may be excerpts. */
  diffsAreWhole?: boolean | undefined;
}

const isInBackground = (call: ToolCall) => call.afterTurn === "running" && !call.isFinished;

/** Events get ids that start with `idPrefix`, since an agent's own may repeat after a restart. */
export function createAcpReader(idPrefix: string, options: AcpReaderOptions = {}): AcpReader {
  let count = 0;
  const newId = () => `${idPrefix}-${++count}`;
  const messages = new Messages(newId);
  const calls = new Map<string, ToolCall>();
  const terminals = new Terminals();

  function updateCall(update: AcpToolCall): AgentEvent[] {
    const earlier = calls.get(update.toolCallId);
    const isOver = earlier?.isFinished || earlier?.afterTurn !== undefined;
    const isNew = !earlier || (isOver && update.sessionUpdate === "tool_call");
    if (isNew) terminals.forget(earlier?.terminalIds ?? []);
    const call = isNew ? new ToolCall(newId(), terminals, options.diffsAreWhole ?? false) : earlier;
    calls.set(update.toolCallId, call);
    const wasInBackground = isInBackground(call);
    call.update(update);
    const events: AgentEvent[] = [...(isNew ? messages.finish() : []), ...call.news()];
    if (!wasInBackground || isInBackground(call)) return events;
    // The call is far up in the thread by now, where nobody would see it change.
    const title = `A background command has ${call.hasSucceeded ? "finished" : "failed"}`;
    return [...events, { type: "notice", severity: call.hasSucceeded ? "info" : "error", title }];
  }

  function forgetCalls(isOver: (call: ToolCall) => boolean) {
    for (const [id, call] of calls) {
      if (!isOver(call)) continue;
      calls.delete(id);
      terminals.forget(call.terminalIds);
    }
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
        return call?.news() ?? [];
      }
      case "terminal_update":
        terminals.replace(update.terminalId, Buffer.from(update.output.data, "base64"));
        return [];
      case "terminal_output_chunk":
        terminals.append(update.terminalId, Buffer.from(update.data, "base64"));
        return [];
      case "plan":
      case "plan_update": {
        const steps = "plan" in update ? update.plan.entries : update.entries;
        const entries = steps.map(({ content, status }) => ({ text: content, status }));
        return [...messages.finish(), { type: "plan", entries }];
      }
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
    prompt(blocks) {
      // The agent may use their ids again.
      forgetCalls(({ afterTurn }) => afterTurn === "abandoned");
      return { type: "user_message", id: newId(), ...readPrompt(blocks) };
    },
    read,
    endTurn({ isWhole, commandsGoOn = isWhole }) {
      const last = isWhole ? messages.finish() : [];
      const events = [...calls.values()].flatMap((call) => call.close({ commandsGoOn }));
      messages.forget();
      forgetCalls(({ isFinished }) => isFinished);
      return [...events, ...last];
    },
  };
}
