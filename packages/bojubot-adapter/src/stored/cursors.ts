import { subagentOf } from "@delta-bridge/acp-records";
import type { AgentEvent, HistoryEntry, ToolCallEvent } from "@delta-bridge/acp-records";
import { TranscriptError } from "./errors.ts";

const CLOSING = "+end";

/**
 * The cursor of an entry that no line holds: the one that closes an unfinished turn. If the turn
 * goes on after all, that entry is gone, so its cursor is the previous entry's plus a suffix.
 */
export const closingCursor = (previous: string): string =>
  previous.endsWith(CLOSING) ? previous : previous + CLOSING;

/** A cursor without that suffix, which is the cursor of a real line. */
export const lineCursor = (cursor: string | undefined): string | undefined =>
  cursor?.endsWith(CLOSING) ? cursor.slice(0, -CLOSING.length) : cursor;

/**
 * The entries that have something to tell and follow the cursor. A result whose call came before
 * the cursor is preceded by that call again, since whoever reads now has not seen it.
 */
export async function* entriesAfter(
  entries: AsyncIterable<HistoryEntry> | Iterable<HistoryEntry>,
  after: string | undefined,
  path: string,
): AsyncGenerator<HistoryEntry> {
  const earlierCalls = new Map<string, ToolCallEvent>();
  let awaited = lineCursor(after);
  for await (const entry of entries) {
    if (awaited !== undefined) {
      for (const event of entry.events) keepOpenCall(event, earlierCalls);
      if (entry.cursor === awaited) awaited = undefined;
    } else if (entry.events.length === 0) {
      if (entry.subagents) yield entry;
    } else if (entry.cursor !== after) {
      yield { ...entry, events: entry.events.flatMap((event) => withCall(event, earlierCalls)) };
    }
  }
  if (awaited !== undefined) {
    const message = `${path} no longer holds the last message that was shared from it.`;
    throw new TranscriptError("cursor_lost", message);
  }
}

function keepOpenCall(event: AgentEvent, calls: Map<string, ToolCallEvent>): void {
  if (event.type === "tool_call") calls.set(event.id, event);
  if (event.type !== "tool_result" || event.synthetic) return;
  // A subagent in the background has a second result, its report.
  const call = calls.get(event.id);
  if (call && !subagentOf(call)) calls.delete(event.id);
}

function withCall(event: AgentEvent, calls: Map<string, ToolCallEvent>): AgentEvent[] {
  if (event.type !== "tool_call" && event.type !== "tool_result") return [event];
  const call = calls.get(event.id);
  calls.delete(event.id);
  return call && event.type === "tool_result" ? [call, event] : [event];
}
