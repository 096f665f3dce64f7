import { ReadableStream } from "node:stream/web";
import type { Agent, AgentEvent, HistoryEntry } from "@delta-bridge/acp-records";
import type { HistoryOptions, PromptGate } from "@delta-bridge/acp-records";
import { scriptTurn, type ScriptOptions } from "./script.ts";

function historyOf(past: AgentEvent[], { after = "0" }: HistoryOptions) {
  const entries = past.map((event, index): HistoryEntry => {
    const cursor = String(index + 1);
    if (event.type !== "subagent") return { cursor, events: [event] };
    if (event.event.type !== "turn_start") return { cursor, events: [] };
    const own = past.flatMap((each) =>
      each.type === "subagent" && each.id === event.id ? each.event : [],
    );
    const history = (options: HistoryOptions) => historyOf(own, options);
    return { cursor, events: [], subagents: [{ ...event, history }] };
  });
  return ReadableStream.from(entries.slice(Number(after)));
}

/** An agent that says a little more each time it is asked to. `onEvent` hears it first. */
export function createSpeaker(options: ScriptOptions, onEvent: (event: AgentEvent) => void) {
  const listeners = new Set<(event: AgentEvent) => void>();
  const past: AgentEvent[] = [];
  let current: AgentEvent[] = [];
  let script: ReturnType<typeof scriptTurn> | undefined;

  let gate: PromptGate | undefined;
  let released = new AbortController();
  const told: string[] = [];

  /** Passes the gate as a typed prompt would, and keeps the context that comes with it. */
  async function prompt() {
    const decision = await gate?.({ takesContext: true, signal: released.signal });
    if (decision?.kind === "release" && decision.context) told.push(decision.context);
  }

  function emit(event: AgentEvent) {
    onEvent(event);
    current.push(event);
    for (const listener of listeners) listener(event);
    if (event.type === "turn_end") abandonTurn();
  }

  function abandonTurn() {
    past.push(...current.filter((event) => !("partial" in event)));
    current = [];
    script = undefined;
  }

  function speak() {
    if (!script) void prompt();
    const events = (script ??= scriptTurn(options)).next().value ?? [];
    events.forEach(emit);
    return events;
  }

  // It has no `stop`, and so talks on after a takeover: the hardest case for the session.
  const agent: Agent = {
    name: "Speaker",
    chatId: "chat",
    hasUniqueIds: true,
    subscribe(listener) {
      current.forEach((event) => listener(event));
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    history: (options) => historyOf(past, options),
    holdPrompts(next) {
      gate = next;
      released = new AbortController();
      return () => {
        gate = undefined;
        released.abort();
      };
    },
  };

  return {
    agent,
    speak,
    prompt,
    /** Each context that it was given. */
    told,
    abandonTurn,
    /** What a new listener would have replayed to it. */
    turnSoFar: () => current,
    finishTurn() {
      while (script) speak();
    },
  };
}
