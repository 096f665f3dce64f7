import { createClaudeReader } from "@delta-bridge/acp-records";
import type { AgentEvent, HistoryEntry, HistoryOptions } from "@delta-bridge/acp-records";
import { hasContext, isQueryReply, shownPrompt, typedPart } from "../text/prompt.ts";
import { visible } from "../text/protocol.ts";
import { readMessages } from "./claude-lines.ts";
import { closingCursor, entriesAfter } from "./cursors.ts";
import { notUnderstood } from "./errors.ts";
import type { Snapshot } from "./files.ts";

export interface ClaudeSnapshot extends Snapshot {
  /** True if the last turn is known to be over. Otherwise it may still be running. */
  settled: boolean;
}

/** The history in a Claude Code transcript. */
export function claudeHistory(file: ClaudeSnapshot, { after, signal }: HistoryOptions) {
  return entriesAfter(allEntries(file, signal), after, file.path);
}

async function* allEntries(
  file: ClaudeSnapshot,
  signal: AbortSignal | undefined,
): AsyncGenerator<HistoryEntry> {
  const reader = createClaudeReader();
  let lastCursor: string | undefined;
  // A killed process leaves no mark. Its turn shows only by lacking a final reply.
  let turn: "answered" | "unanswered" | "interrupted" = "answered";

  function* closeTurn(isOver: boolean): Generator<HistoryEntry> {
    if (lastCursor === undefined) return;
    const cursor = closingCursor(lastCursor);
    const events = reader.end();
    if (turn === "interrupted" || (turn === "unanswered" && isOver)) {
      events.push({ type: "agent_message", id: cursor, text: "(This turn was interrupted.)" });
    }
    yield { cursor, events };
  }

  for await (const { line, cursor } of readMessages(file, signal)) {
    const { outcome } = reader;
    const read = reader.read(line);
    if (read.some(({ type }) => type === "user_message")) yield* closeTurn(true);

    const last = read.at(-1);
    if (reader.outcome !== outcome && reader.outcome?.stopReason === "cancelled") {
      turn = "interrupted";
    } else if (last && line.isSidechain !== true) {
      turn = last.type === "agent_message" ? "answered" : "unanswered";
    }
    if (last) lastCursor = cursor;
    yield { cursor, events: read.flatMap(shareable) };
  }
  if (lastCursor === undefined) throw notUnderstood(file.path);
  yield* closeTurn(file.settled);
}

/** What others may see of an event from a stored chat. */
export function shareable(event: AgentEvent): AgentEvent[] {
  if (event.type !== "user_message") return visible(event);
  if (isQueryReply(event.text)) return [];
  // Pictures beside BojuBot's context are attachments. Those pasted into Claude Code are the prompt.
  if (event.images && !hasContext(event.text)) return [event];
  return [{ type: "user_message", id: event.id, text: shownPrompt(typedPart(event.text)) }];
}
