import assert from "node:assert/strict";
import type { AgentEvent } from "@delta-bridge/session";

/** An event's own id, or that of the event which it carries for a subagent. */
export const idOf = (event: AgentEvent): string | undefined =>
  event.type === "subagent" ? idOf(event.event) : "id" in event ? event.id : undefined;

/** Knows what came before a "stop sharing", none of which may be offered to Delta after it. */
export function createStops() {
  /** When each item, producer id or address last came up, on a counter of its own. */
  const lastAt = new Map<string, number>();
  const late = new Set<string>();
  let now = 0;
  let stoppedAt = 0;
  let savedAt = 0;

  return {
    note: (name: string) => void lastAt.set(name, ++now),
    onStop: () => void (stoppedAt = ++now),
    onSettled: () => void (savedAt = stoppedAt),
    /** A stop that was not on disk yet may have died with the process. */
    onCrash: () => void (stoppedAt = savedAt),
    onOffered(names: (string | undefined)[]) {
      for (const name of names)
        if (name !== undefined && (lastAt.get(name) ?? Infinity) < stoppedAt) late.add(name);
    },
    check: () => assert(late.size === 0, `Offered to Delta after a stop: ${[...late].join()}`),
  };
}

export type Stops = ReturnType<typeof createStops>;
