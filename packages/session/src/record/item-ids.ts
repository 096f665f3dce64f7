import type { Agent, AgentEvent } from "@delta-bridge/acp-records";

// In Delta, an id that comes again rewrites its item. Many agents count from 0 in each turn.

/** Gives an event the id under which it is recorded. Call it with one thread's events, in order. */
export type ItemIds = (event: AgentEvent, options?: { isPast: boolean }) => AgentEvent;

/** The agent's own id, for one that a thread has. */
export const withoutSuffix = (id: string): string => id.replace(/~\d+\.\d+$/, "");

/**
 * An id names one message until the next turn, and one call until its result. After that it gets a
 * suffix. The ids of records before `firstSequence` are not known, so after a restart all get one.
 */
export function createItemIds({ hasUniqueIds }: Agent, firstSequence = 1): ItemIds {
  if (hasUniqueIds) return (event) => event;
  const taken = new Set<string>();
  /** The messages and open calls of this turn, by type and the agent's id. */
  const open = new Map<string, string>();
  /** A result may come in a later turn than its call. */
  const latestCalls = new Map<string, string>();
  let isInTurn = false;

  function take(given: string): string {
    const isFree = firstSequence === 1 && !taken.has(given) && withoutSuffix(given) === given;
    const id = isFree ? given : `${given}~${firstSequence}.${taken.size}`;
    taken.add(id);
    return id;
  }

  return (event, { isPast } = { isPast: false }) => {
    const { type } = event;
    // A history need not mark its turns, and a live prompt may come in the middle of one.
    if (type === "turn_start" || (type === "user_message" && (isPast || !isInTurn))) open.clear();
    if (type === "turn_start" || type === "turn_end") isInTurn = type === "turn_start" && !isPast;
    if (!("id" in event) || type === "subagent") return event;

    if (type === "tool_result") {
      open.delete(`tool_call ${event.id}`);
      return { ...event, id: latestCalls.get(event.id) ?? take(event.id) };
    }
    const key = `${type} ${event.id}`;
    const id = open.get(key) ?? take(event.id);
    open.set(key, id);
    if (type === "tool_call") latestCalls.set(event.id, id);
    return { ...event, id };
  };
}
