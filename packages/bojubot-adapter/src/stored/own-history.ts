import type { HistoryEntry, HistoryOptions } from "@delta-bridge/acp-records";
import * as z from "zod/mini";
import { shareable } from "./claude-history.ts";
import { entriesAfter } from "./cursors.ts";
import { notUnderstood } from "./errors.ts";
import { readLines, type Snapshot } from "./files.ts";

const chatMessage = z.object({
  role: z.enum(["user", "assistant"]),
  content: z.string(),
  timestamp: z.catch(z.coerce.string(), ""),
});

/** The history in the text-only transcript that BojuBot writes for an Antigravity chat. */
export function ownHistory(file: Snapshot, { after, signal }: HistoryOptions) {
  return entriesAfter(allEntries(file, signal), after, file.path);
}

async function* allEntries(file: Snapshot, signal?: AbortSignal): AsyncGenerator<HistoryEntry> {
  let count = 0;
  for await (const line of readLines(file, signal)) {
    const message = chatMessage.safeParse(line).data;
    if (!message) continue;
    const type = message.role === "user" ? "user_message" : "agent_message";
    const cursor = `${++count}:${message.timestamp}`;
    yield { cursor, events: shareable({ type, id: cursor, text: message.content }) };
  }
  if (count === 0 && file.size > 0) throw notUnderstood(file.path);
}
