import { ok } from "node:assert/strict";
import type { AgentEvent, ContentEvent } from "@delta-bridge/acp-records";
import { eventFault } from "../event-fault.ts";

const isContent = (event: AgentEvent): event is ContentEvent =>
  "id" in event && event.type !== "subagent";

export const ofType = <Type extends AgentEvent["type"]>(events: AgentEvent[], type: Type) =>
  events.filter((event): event is AgentEvent & { type: Type } => event.type === type);

/** The last version of each item, in the order in which a thread would show them. */
export const itemsOf = (events: AgentEvent[]): ContentEvent[] => [
  ...new Map(
    events.filter(isContent).map((event) => [`${event.type} ${event.id}`, event]),
  ).values(),
];

/** Checks the rules that apply to any sequence of events, live or past. */
export function checkItems(events: AgentEvent[]): void {
  for (const fault of events.map(eventFault)) ok(!fault, fault);
  const seen = new Map<string, { type: string; turn: number }>();
  let turn = 0;
  for (const { type, id } of events.filter(isContent)) {
    if (type === "user_message") turn++;
    const first = seen.get(id);
    if (type === "tool_result") {
      ok(first?.type === "tool_call", `The tool_result "${id}" follows no tool_call of that id.`);
    } else if (first) {
      const isUpdate = first.type === type && first.turn === turn;
      ok(isUpdate, `The id "${id}" is used again, so this ${type} would replace an earlier item.`);
    } else {
      seen.set(id, { type, turn });
    }
  }
}

/**
 * Checks the rules for live events. A stopped turn may leave calls and messages unfinished, since
 * the session closes them.
 */
export function checkTurns(events: AgentEvent[]): void {
  checkItems(events);
  let turn: AgentEvent[] | undefined;
  for (const event of events) {
    if (event.type === "turn_start") {
      ok(!turn, "A turn_start came before the turn_end of the last turn.");
      turn = [];
    } else if (event.type === "turn_end") {
      ok(turn, "A turn_end came with no turn open.");
      if ((event.stopReason ?? "end_turn") === "end_turn") checkFinished(turn);
      turn = undefined;
    } else if (isContent(event)) {
      ok(turn, `A ${event.type} came outside its turn.`);
      ok(turn.length > 0 || event.type === "user_message", `A ${event.type} preceded the prompt.`);
      turn.push(event);
    }
  }
}

function checkFinished(turn: AgentEvent[]) {
  const closed = new Set(ofType(turn, "tool_result").map(({ id }) => id));
  for (const item of itemsOf(turn)) {
    const { type, id } = item;
    ok(type !== "tool_call" || closed.has(id), `The tool_call "${id}" never got its tool_result.`);
    ok(!("partial" in item && item.partial), `The ${type} "${id}" was left partial.`);
  }
}
