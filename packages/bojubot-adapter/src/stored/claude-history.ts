import type { HistoryEntry, HistoryOptions } from "@delta-bridge/acp-records";
import type { Skill } from "../text/skills.ts";
import { Children } from "./children.ts";
import { readMessages } from "./claude-lines.ts";
import { Conversation } from "./conversation.ts";
import { entriesAfter, lineCursor } from "./cursors.ts";
import { notUnderstood } from "./errors.ts";
import { snapshot } from "./files.ts";
import { fixPast } from "./past.ts";
import { findSubagentFiles, type SubagentFile } from "./subagent-files.ts";
import type { SurveyedSnapshot } from "./survey.ts";

export interface ClaudeSnapshot extends SurveyedSnapshot {
  /** True if the last turn is known to be over. Otherwise it may still be running. */
  settled: boolean;
  /** The vault's skills. Asked for only when the history is read. */
  skills: () => readonly Skill[];
  /** Set if this is a subagent's transcript: its call, and the conversation's subagent files. */
  subagent?: { callId: string; files: SubagentFile[] };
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
  return new Children(files, (child, callId) => (options) => {
    // A transcript may repeat the call that started it, and must not become its own child.
    const others = files.filter((file) => file !== child);
    const facts = { settled, skills: () => [], subagent: { callId, files: others } };
    return fixPast(() => ({ ...snapshot(child.path), ...facts }), claudeHistory)(options);
  });
}

async function* allEntries(
  file: ClaudeSnapshot,
  { after, signal }: HistoryOptions,
): AsyncGenerator<HistoryEntry> {
  const children = await childrenOf(file);
  const strays = file.subagent ? new Set<SubagentFile>() : children.strays;
  const callId = file.subagent?.callId;
  const conversation = new Conversation({
    path: file.path,
    skills: file.skills(),
    children,
    callId,
  });

  for await (const message of readMessages(file, strays, signal)) {
    yield* conversation.read(message);
    if (after === undefined || message.cursor !== lineCursor(after)) continue;
    const active = await children.activeAfter(message.time, signal);
    if (active.length > 0) yield { cursor: after, events: [], subagents: active };
  }
  if (conversation.isEmpty && !file.subagent) throw notUnderstood(file.path);
  yield* conversation.closeTurn(file.settled);
}
