import type { Agent, AgentEvent } from "@delta-bridge/acp-records";
import { eventFault } from "./event-fault.ts";
import { tidied, type LooseEvent } from "./loose-event.ts";

/** An `Agent` that reports the events that it is given. */
export interface EmittingAgent extends Agent {
  /**
   * Sends an event to every listener, synchronously. Throws a `TypeError` that says what is wrong
   * with a malformed event.
   */
  readonly emit: (event: LooseEvent) => void;
  subscribe(listener: (event: AgentEvent) => void): () => void;
}

/** A key shared by all versions of one streaming text, so that a replay keeps only the last. */
function textKey(event: AgentEvent): string | undefined {
  if (event.type === "agent_message" || event.type === "agent_thought")
    return `${event.type} ${event.id}`;
  if (event.type !== "subagent") return undefined;
  const inner = textKey(event.event);
  return inner && JSON.stringify([event.id, inner]);
}

/**
 * Builds an `Agent` from a name and whatever else your agent offers. It provides `subscribe`, which
 * replays the turn in progress, and keeps `title` and the ids in step with the events.
 */
export function createAgent(members: Omit<Agent, "subscribe">): EmittingAgent {
  const listeners = new Set<(event: AgentEvent) => void>();
  let turn: Map<unknown, AgentEvent> | undefined;

  const agent = {
    ...members,

    subscribe(listener: (event: AgentEvent) => void) {
      // Wrapped, so that subscribing one function twice makes two separate subscriptions.
      const own = (event: AgentEvent) => listener(event);
      turn?.forEach(own);
      listeners.add(own);
      return () => void listeners.delete(own);
    },

    emit: (given: LooseEvent) => {
      // Copy the event: the caller may change its object while this one waits to be saved.
      const event = tidied(given);
      const fault = eventFault(event);
      if (fault) throw new TypeError(fault);
      if (event.type === "title") agent.title = event.title;
      if (event.type === "identity") {
        agent.chatId = event.chatId ?? agent.chatId;
        agent.conversationId = event.conversationId ?? agent.conversationId;
      }
      if (event.type === "turn_start") turn = new Map();
      if (event.type === "turn_end") turn = undefined;
      turn?.set(textKey(event) ?? event, event);
      for (const listener of [...listeners]) if (listeners.has(listener)) listener(event);
    },
  };
  return agent;
}
