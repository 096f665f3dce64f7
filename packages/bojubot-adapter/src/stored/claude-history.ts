import { createClaudeReader } from "@delta-bridge/acp-records";
import type { AgentEvent, HistoryEntry, HistoryOptions } from "@delta-bridge/acp-records";
import { hasContext, isQueryReply, shownPrompt, typedPart } from "../text/prompt.ts";
import { visible } from "../text/protocol.ts";
import { Children } from "./children.ts";
import { readMessages } from "./claude-lines.ts";
import { closingCursor, entriesAfter, lineCursor } from "./cursors.ts";
import { notUnderstood } from "./errors.ts";
import { snapshot, type Snapshot } from "./files.ts";
import { fixPast } from "./past.ts";
import { findSubagentFiles, type SubagentFile } from "./subagent-files.ts";

export interface ClaudeSnapshot extends Snapshot {
  /** True if the last turn is known to be over. Otherwise it may still be running. */
  settled: boolean;
  /** Set if this is a subagent's transcript: its call, and the conversation's subagent files. */
  subagent?: { callId: string | undefined; files: SubagentFile[] };
}

/** The history in a Claude Code transcript. */
export function claudeHistory(
  file: ClaudeSnapshot,
  options: HistoryOptions,
): AsyncIterable<HistoryEntry> {
  return entriesAfter(allEntries(file, options), options.after, file.path);
}

async function childrenOf({ path, settled, subagent }: ClaudeSnapshot): Promise<Children> {
  const files = subagent?.files ?? (await findSubagentFiles(path));
  return new Children(files, (child) => (options) => {
    // A transcript may repeat the call that started it, and must not become its own child.
    const others = files.filter((file) => file !== child);
    const facts = { settled, subagent: { callId: child.callId, files: others } };
    return fixPast(() => ({ ...snapshot(child.path), ...facts }), claudeHistory)(options);
  });
}

async function* allEntries(
  file: ClaudeSnapshot,
  { after, signal }: HistoryOptions,
): AsyncGenerator<HistoryEntry> {
  const reader = createClaudeReader();
  const children = await childrenOf(file);
  const strays = file.subagent ? new Set<SubagentFile>() : children.strays;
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

  for await (const { line, cursor } of readMessages(file, strays, signal)) {
    const { outcome } = reader;
    // A subagent's prompt has the id of its call, as it has live.
    const isPrompt = lastCursor === undefined && line.type === "user";
    const own = file.subagent && {
      isSidechain: false,
      ...(isPrompt && { uuid: file.subagent.callId }),
    };
    const read = reader.read({ ...line, ...own });
    if (read.some(({ type }) => type === "user_message")) yield* closeTurn(true);

    const last = read.at(-1);
    if (reader.outcome !== outcome && reader.outcome?.stopReason === "cancelled") {
      turn = "interrupted";
    } else if (last && (own || line.isSidechain !== true)) {
      turn = last.type === "agent_message" ? "answered" : "unanswered";
    }
    if (last) lastCursor = cursor;
    const subagents = children.startedBy(read);
    yield { cursor, events: read.flatMap(shareable), ...(subagents.length > 0 && { subagents }) };

    if (after === undefined || cursor !== lineCursor(after)) continue;
    const active = await children.activeAfter(line.timestamp, signal);
    if (active.length > 0) yield { cursor: after, events: [], subagents: active };
  }
  if (lastCursor === undefined && !file.subagent) throw notUnderstood(file.path);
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
