import type { Agent, AgentEvent } from "@delta-bridge/acp-records";
import { eventFault } from "./event-fault.ts";
import { tidied, type LooseEvent } from "./loose-event.ts";

/** An `Agent` that reports the events that it is given. */
export interface EmittingAgent extends Agent {
  /** Tells every listener at once. Throws a `TypeError` that names the fault of a malformed event. */
  readonly emit: (event: LooseEvent) => void;
  subscribe(listener: (event: AgentEvent) => void): () => void;
}

/** Equal for the versions of one text, of which a replay needs only the last. */
function textKey(event: AgentEvent): string | undefined {
  if (event.type === "agent_message" || event.type === "agent_thought")
    return `${event.type} ${event.id}`;
  if (event.type !== "subagent") return undefined;
  const inner = textKey(event.event);
  return inner && JSON.stringify([event.id, inner]);
}

/**
 * Makes an `Agent` of a name and whatever else your agent offers. It provides `subscribe`, which
 * replays the turn in progress, and keeps `title` and the ids in step with the events.
 */
export function createAgent(members: Omit<Agent, "subscribe">): EmittingAgent {
  const listeners = new Set<(event: AgentEvent) => void>();
  let turn: Map<unknown, AgentEvent> | undefined;

  const agent = {
    ...members,

    subscribe(listener: (event: AgentEvent) => void) {
      // The same function may be subscribed twice, and leave once.
      const own = (event: AgentEvent) => listener(event);
      turn?.forEach(own);
      listeners.add(own);
      return () => void listeners.delete(own);
    },

    emit: (given: LooseEvent) => {
      // A copy: the caller may go on to change its object, while this one waits to be saved.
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
