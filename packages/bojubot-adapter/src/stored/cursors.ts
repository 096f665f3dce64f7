import type { HistoryEntry } from "@delta-bridge/acp-records";
import { TranscriptError } from "./errors.ts";

const CLOSING = "+end";

/**
 * The cursor of an entry that no line holds: the one that closes an unfinished turn. If the turn
 * goes on after all, that entry is gone, so its cursor leans on that of the entry before it.
 */
export const closingCursor = (previous: string): string => previous + CLOSING;

/** The cursor of the line that a cursor stands or leans on. */
export const lineCursor = (cursor: string | undefined): string | undefined =>
  cursor?.endsWith(CLOSING) ? cursor.slice(0, -CLOSING.length) : cursor;

/** The entries that have something to tell and follow the cursor. */
export async function* entriesAfter(
  entries: AsyncIterable<HistoryEntry>,
  after: string | undefined,
  path: string,
): AsyncGenerator<HistoryEntry> {
  let awaited = lineCursor(after);
  for await (const entry of entries) {
    if (awaited === undefined) {
      if (entry.subagents || (entry.events.length > 0 && entry.cursor !== after)) yield entry;
    } else if (entry.cursor === awaited) {
      awaited = undefined;
    }
  }
  if (awaited !== undefined) {
    const message = `${path} no longer holds the last message that was shared from it.`;
    throw new TranscriptError("cursor_lost", message);
  }
}
