import { toUpdate, type HistoryEntry, type Update } from "@delta-bridge/acp-records";
import type { Children } from "./children.ts";
import type { Journal } from "./journal.ts";

/** Few enough to keep memory flat and the UI thread free, enough to share the cost of a sync. */
const UPDATES_PER_COMMIT = 128;

export interface ExportOptions {
  journal: Journal;
  children: Children;
  directory: string | undefined;
  sender: string | undefined;
  signal: AbortSignal;
}

/** Queues a history of any length, with its cursor. Resolves to the number of records. */
export async function exportHistory(
  entries: AsyncIterable<HistoryEntry>,
  { journal, children, directory, sender, signal }: ExportOptions,
): Promise<number> {
  const pending: (Update | undefined)[] = [];
  let cursor: string | undefined;
  let exported = 0;

  async function commit() {
    const updates = pending.splice(0);
    exported += await journal.write(() => updates, { cursor });
  }

  for await (const entry of entries) {
    signal.throwIfAborted();
    for (const event of entry.events) {
      // A turn from the past must not take the thread.
      if (event.type === "turn_start" || event.type === "turn_end") continue;
      pending.push(toUpdate(event, { directory, live: false, sender }));
    }
    // Before the cursor moves past them, so that an interrupted export comes back for the rest.
    for (const subagent of entry.subagents ?? [])
      exported += await children.export(subagent, signal);
    cursor = entry.cursor;
    if (pending.length >= UPDATES_PER_COMMIT) await commit();
  }
  await commit();
  return exported;
}
