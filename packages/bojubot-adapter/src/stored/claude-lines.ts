import { basename } from "node:path";
import * as z from "zod/mini";
import { readLines, snapshot, type Snapshot } from "./files.ts";
import type { SubagentFile } from "./subagent-files.ts";

const messageLine = z.looseObject({
  type: z.enum(["user", "assistant"]),
  message: z.looseObject({}),
  uuid: z.catch(z.optional(z.string()), undefined),
  timestamp: z.catch(z.string(), ""),
});

export interface Message {
  line: z.infer<typeof messageLine>;
  /** Counts messages and not bytes, so it outlasts a change of line endings. */
  cursor: string;
}

interface Subagent {
  file: SubagentFile;
  /** When its next message was written. */
  time: string;
  messages: AsyncGenerator<Message>;
  next?: Message;
}

/**
 * A conversation's messages with those of `strays` among them, by time. These are subagents whose
 * call is not known. The reader may take one out of the set, until its first message is due.
 *
 * What a subagent wrote after the last main message is left for a later read: it may belong to a
 * later turn, and the order must stay the same as the files grow.
 */
export async function* readMessages(
  file: Snapshot,
  strays: ReadonlySet<SubagentFile>,
  signal?: AbortSignal,
): AsyncGenerator<Message> {
  const subagents = await open(strays, signal);
  try {
    let lastTime = "";
    for await (const message of messagesOf(file, signal)) {
      lastTime = message.line.timestamp;
      yield* takeWhile(subagents, strays, (time) => time < lastTime);
      yield message;
    }
    yield* takeWhile(subagents, strays, (time) => time <= lastTime);
  } finally {
    await Promise.all(subagents.map(({ messages }) => messages.return(undefined)));
  }
}

/** Whether any of these files has a message from after that time. */
export async function hasMessageAfter(
  time: string,
  files: Iterable<SubagentFile>,
  signal?: AbortSignal,
): Promise<boolean> {
  for (const { path } of files) {
    for await (const { line } of messagesOf(snapshot(path), signal)) {
      if (line.timestamp > time) return true;
    }
  }
  return false;
}

async function* messagesOf(file: Snapshot, signal?: AbortSignal): AsyncGenerator<Message> {
  let count = 0;
  for await (const input of readLines(file, signal)) {
    const line = messageLine.safeParse(input).data;
    if (line) yield { line, cursor: `${++count}:${line.uuid ?? basename(file.path)}` };
  }
}

/** Each file is closed again until its time comes: a long chat can have hundreds. */
async function open(files: Iterable<SubagentFile>, signal?: AbortSignal): Promise<Subagent[]> {
  const subagents: Subagent[] = [];
  for (const file of files) {
    const marked = snapshot(file.path);
    for await (const { line } of messagesOf(marked, signal)) {
      subagents.push({ file, time: line.timestamp, messages: messagesOf(marked, signal) });
      break;
    }
  }
  return subagents;
}

async function* takeWhile(
  subagents: Subagent[],
  strays: ReadonlySet<SubagentFile>,
  isDue: (time: string) => boolean,
) {
  while (subagents.length > 0) {
    const earliest = subagents.reduce((a, b) => (b.time < a.time ? b : a));
    if (!isDue(earliest.time)) return;
    const { next } = earliest;
    if (next) yield { ...next, line: { ...next.line, isSidechain: true } };
    const step = next || strays.has(earliest.file) ? await earliest.messages.next() : undefined;
    if (!step || step.done) subagents.splice(subagents.indexOf(earliest), 1);
    else Object.assign(earliest, { next: step.value, time: step.value.line.timestamp });
  }
}
