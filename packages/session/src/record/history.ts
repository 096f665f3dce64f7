import type { AgentEvent, HistoryEntry, SubagentHistory } from "@delta-bridge/acp-records";
import { eventFault } from "../event-fault.ts";
import { tidied } from "../loose-event.ts";
import { refusal } from "../problems.ts";
import type { ItemIds } from "./item-ids.ts";
import type { Numbering } from "./numbering.ts";

/** Few enough to keep memory flat, enough to share the cost of a sync. */
const EVENTS_PER_COMMIT = 128;
/** A history names the same files again and again. What was read of them is used for this long. */
const DISK_VIEW_MS = 1000;

export interface ExportOptions {
  numbering: Numbering;
  ids: ItemIds;
  exportSubagent: (subagent: SubagentHistory, signal: AbortSignal) => Promise<number>;
  signal: AbortSignal;
}

/** Starting a turn takes over the thread from teammates, which a turn from the past must not do. */
const isContent = ({ type }: AgentEvent) => type !== "turn_start" && type !== "turn_end";

/** The export stops before a fault, and so goes on from there once the adapter is mended. */
function checkedEvents({ cursor, events }: { cursor: unknown; events: unknown }): AgentEvent[] {
  const isEntry = typeof cursor === "string" && Array.isArray(events);
  const tidy = isEntry ? events.map(tidied) : [];
  const fault = isEntry
    ? tidy.map(eventFault).find(Boolean)
    : "An entry must have a string `cursor` and an array of `events`.";
  if (!fault) return tidy;
  const cure = "Correct the agent's adapter, then share again.";
  throw refusal("invalid_event", `The chat's history cannot be read. ${fault}`, cure);
}

/** Queues a history of any length, with its cursor. Resolves to the number of records. */
export async function exportHistory(
  entries: AsyncIterable<HistoryEntry>,
  { numbering, ids, exportSubagent, signal }: ExportOptions,
): Promise<number> {
  const pending: AgentEvent[] = [];
  let cursor: string | undefined;
  let exported = 0;
  let diskView = Symbol();
  let viewedAt = performance.now();

  async function commit() {
    const events = pending.splice(0);
    if (performance.now() - viewedAt > DISK_VIEW_MS)
      [diskView, viewedAt] = [Symbol(), performance.now()];
    exported += await numbering.write(() => events, { live: false, cursor, diskView });
  }

  for await (const entry of entries) {
    signal.throwIfAborted();
    const events = checkedEvents(entry).map((event) => ids(event, { isPast: true }));
    pending.push(...events.filter(isContent));
    // Before the cursor moves past them, so that an interrupted export comes back for the rest.
    for (const subagent of entry.subagents ?? [])
      exported += await exportSubagent(subagent, signal);
    cursor = entry.cursor;
    if (pending.length >= EVENTS_PER_COMMIT) await commit();
  }
  await commit();
  return exported;
}

/** A title is often the first prompt, and so goes out with the past or not at all. */
export const exportTitle = (numbering: Numbering, title: string | undefined) =>
  numbering.write(() => (title ? [{ type: "title", title }] : []), { live: false });
