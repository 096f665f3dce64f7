import type { AgentEvent } from "@delta-bridge/acp-records";

/**
 * Keeps back what is said while recording is off, also when a later event would repeat it: each
 * update of a message has its whole text, and a chat takes its title from its first prompt.
 */
export function createGate() {
  const withheldIds = new Set<string>();
  let isTurnWithheld = false;

  return {
    withhold(event: AgentEvent): void {
      if ("id" in event) withheldIds.add(event.id);
      if (event.type === "turn_start") isTurnWithheld = true;
    },
    admits(event: AgentEvent): boolean {
      if (event.type === "turn_start") isTurnWithheld = false;
      if (event.type === "title") return !isTurnWithheld;
      return !("id" in event && withheldIds.has(event.id));
    },
  };
}
