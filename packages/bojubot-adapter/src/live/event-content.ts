import { isTodoCall, todoEvents } from "@delta-bridge/acp-records";
import type { AgentEvent, ToolCallEvent, ToolResultEvent } from "@delta-bridge/acp-records";
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Denial } from "../host/api.ts";

/** The content of one process's run, from BojuBot's events alone. */
export class EventContent {
  /** The latest message, finished or not. */
  lastText = "";
  readonly #calls = new Map<string, { call: ToolCallEvent; output?: string }>();
  /** BojuBot joins a turn's messages into one text. This much of it is finished messages. */
  #finishedLength = 0;
  #hasCommits = false;
  #draft: { id: string; text: string } | undefined;

  text(accumulated: string, committed: string | undefined): AgentEvent[] {
    this.#hasCommits = committed !== undefined;
    const events: AgentEvent[] = [];
    if (committed !== undefined && committed.length > this.#finishedLength) {
      this.#write(committed.slice(this.#finishedLength));
      events.push(...this.#finishDraft());
    }
    // A preview is withdrawn just before its text is committed. Readers keep it meanwhile.
    const text = accumulated.slice(this.#finishedLength);
    if (text === "" || text === this.#draft?.text) return events;
    return [...events, { type: "agent_message", ...this.#write(text), partial: true }];
  }

  toolCall(name: string, input: unknown, id: string): AgentEvent[] {
    const call: ToolCallEvent = { type: "tool_call", id, name, input };
    this.#calls.set(id, { call });
    return [...this.finishText(), ...(isTodoCall(call) ? [] : [call])];
  }

  toolResult(id: string, output: string): AgentEvent[] {
    const known = this.#calls.get(id);
    if (known) known.output = output;
    const result = { type: "tool_result", id, output } as const;
    return known && isTodoCall(known.call) ? todoEvents(known.call, result) : [result];
  }

  /** A denial does not name its call, so it is matched by tool and input. */
  denied(denials: Denial[]): AgentEvent[] {
    return denials.flatMap(({ tool, input }) => {
      const match = [...this.#calls.values()].findLast(
        ({ call }) => call.name === tool && isDeepStrictEqual(call.input, input),
      );
      if (!match) return [];
      this.#calls.delete(match.call.id);
      const result = failure(match.call, match.output ?? "Permission was denied.");
      return isTodoCall(match.call) ? todoEvents(match.call, result) : [result];
    });
  }

  apiError(message: string): AgentEvent[] {
    const text = message.startsWith("API Error") ? message : `API Error: ${message}`;
    return [{ type: "agent_message", id: randomUUID(), text }];
  }

  /** Without commits, only a call or a clean exit shows that a message is whole. */
  finishText(): AgentEvent[] {
    return this.#hasCommits ? [] : this.#finishDraft();
  }

  /** A draft that is left stays partial, since it may end in the middle of a secret. */
  end(): AgentEvent[] {
    const open = [...this.#calls.values()].filter(
      ({ call, output }) => output === undefined && !isTodoCall(call),
    );
    this.#calls.clear();
    const output = "The turn ended before this tool finished.";
    // Older versions report an API error as text, which comes whole.
    const error = this.lastText.startsWith("API Error") ? this.finishText() : [];
    return [...error, ...open.map(({ call }) => ({ ...failure(call, output), synthetic: true }))];
  }

  #write(text: string) {
    this.lastText = text;
    return (this.#draft = { id: this.#draft?.id ?? randomUUID(), text });
  }

  #finishDraft(): AgentEvent[] {
    const draft = this.#draft;
    if (!draft) return [];
    this.#draft = undefined;
    this.#finishedLength += draft.text.length;
    return [{ type: "agent_message", ...draft }];
  }
}

function failure({ id }: ToolCallEvent, output: string): ToolResultEvent {
  return { type: "tool_result", id, output, failed: true };
}
