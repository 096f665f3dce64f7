import type { HistoryEntry, HistoryOptions } from "@delta-bridge/acp-records";
import * as z from "zod/mini";
import { DAMAGED } from "../text/json-lines.ts";
import { damageMarker, shareable } from "../text/shareable.ts";
import type { Skill } from "../text/skills.ts";
import { entriesAfter } from "./cursors.ts";
import { notUnderstood } from "./errors.ts";
import { readLines, type Snapshot } from "./files.ts";

const chatMessage = z.object({
  role: z.enum(["user", "assistant"]),
  content: z.string(),
  timestamp: z.catch(z.coerce.string(), ""),
});

interface OwnSnapshot extends Snapshot {
  skills: () => readonly Skill[];
}

/** The history in the text-only transcript that BojuBot writes for an Antigravity chat. */
export function ownHistory(file: OwnSnapshot, { after, signal }: HistoryOptions) {
  return entriesAfter(allEntries(file, signal), after, file.path);
}

async function* allEntries(file: OwnSnapshot, signal?: AbortSignal): AsyncGenerator<HistoryEntry> {
  const skills = file.skills();
  let count = 0;
  let isAfterDamage = false;
  for await (const line of readLines(file, signal)) {
    const message = chatMessage.safeParse(line).data;
    isAfterDamage ||= line === DAMAGED;
    if (!message) continue;
    const type = message.role === "user" ? "user_message" : "agent_message";
    const cursor = `${++count}:${message.timestamp}`;
    const events = shareable({ type, id: cursor, text: message.content }, skills);
    yield {
      cursor,
      events: isAfterDamage ? [damageMarker(`${cursor}:damage`), ...events] : events,
    };
    isAfterDamage = false;
  }
  if (count === 0 && file.size > 0) throw notUnderstood(file.path);
}
