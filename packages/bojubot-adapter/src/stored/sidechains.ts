import type { AgentEvent, HistoryEntry, SubagentHistory } from "@delta-bridge/acp-records";
import { visible } from "../text/protocol.ts";
import { closingCursor, entriesAfter } from "./cursors.ts";

/**
 * The subagents that older versions of Claude Code store among their parent's lines. Each is held
 * until it ends, and then handed over as a history of its own.
 */
export class Sidechains {
  readonly #path: string;
  readonly #running = new Map<string, HistoryEntry[]>();

  constructor(path: string) {
    this.#path = path;
  }

  /** Takes the subagents' events of one line, or without a cursor those that close a turn. */
  endedBy(events: AgentEvent[], cursor?: string): SubagentHistory[] {
    return events.flatMap((wrapped) => {
      if (wrapped.type !== "subagent") return [];
      const { id, name, event } = wrapped;
      const entries = this.#running.get(id) ?? [];
      this.#running.set(id, entries);
      if (event.type !== "turn_end") {
        if (event.type !== "turn_start") append(entries, visible(event), cursor);
        return [];
      }
      this.#running.delete(id);
      return [{ id, name, history: ({ after }) => entriesAfter(entries, after, this.#path) }];
    });
  }
}

function append(entries: HistoryEntry[], events: AgentEvent[], line: string | undefined): void {
  const last = entries.at(-1);
  const cursor = line ?? closingCursor(last?.cursor ?? "");
  if (last?.cursor === cursor) last.events.push(...events);
  else entries.push({ cursor, events });
}
