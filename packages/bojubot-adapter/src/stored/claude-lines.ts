import { basename, dirname, join } from "node:path";
import * as z from "zod";
import { listFolder, readLines, snapshot, type Snapshot } from "./files.ts";

const messageLine = z.looseObject({
  type: z.enum(["user", "assistant"]),
  message: z.looseObject({}),
  uuid: z.string().optional().catch(undefined),
  timestamp: z.string().catch(""),
});

export interface Message {
  line: z.infer<typeof messageLine>;
  /** Counts messages and not bytes, so it outlasts a change of line endings. */
  cursor: string;
}

interface Subagent {
  /** When its next message was written. */
  time: string;
  messages: AsyncGenerator<Message>;
  next?: Message;
}

/**
 * A conversation's messages with its subagents' among them, by time, as the live stream has them.
 * What a subagent wrote after the last main message is left for a later read: it may belong to a
 * later turn, and the order must stay the same as the files grow.
 */
export async function* readMessages(file: Snapshot, signal?: AbortSignal): AsyncGenerator<Message> {
  const subagents = await findSubagents(file.path, signal);
  try {
    let lastTime = "";
    for await (const message of messagesOf(file, signal)) {
      lastTime = message.line.timestamp;
      yield* takeWhile(subagents, (time) => time < lastTime);
      yield message;
    }
    yield* takeWhile(subagents, (time) => time <= lastTime);
  } finally {
    await Promise.all(subagents.map(({ messages }) => messages.return(undefined)));
  }
}

async function* messagesOf(file: Snapshot, signal?: AbortSignal): AsyncGenerator<Message> {
  let count = 0;
  for await (const input of readLines(file, signal)) {
    const line = messageLine.safeParse(input).data;
    if (line) yield { line, cursor: `${++count}:${line.uuid ?? basename(file.path)}` };
  }
}

/** Each file is closed again until its time comes: a long chat can have hundreds. */
async function findSubagents(transcript: string, signal?: AbortSignal): Promise<Subagent[]> {
  const folder = join(dirname(transcript), basename(transcript, ".jsonl"), "subagents");
  const subagents: Subagent[] = [];
  for (const path of listFolder(folder).filter((path) => path.endsWith(".jsonl"))) {
    const file = snapshot(path);
    for await (const { line } of messagesOf(file, signal)) {
      subagents.push({ time: line.timestamp, messages: messagesOf(file, signal) });
      break;
    }
  }
  return subagents;
}

async function* takeWhile(subagents: Subagent[], isDue: (time: string) => boolean) {
  while (subagents.length > 0) {
    const earliest = subagents.reduce((a, b) => (b.time < a.time ? b : a));
    if (!isDue(earliest.time)) return;
    const { next } = earliest;
    if (next) yield { ...next, line: { ...next.line, isSidechain: true } };
    const step = await earliest.messages.next();
    if (step.done) subagents.splice(subagents.indexOf(earliest), 1);
    else Object.assign(earliest, { next: step.value, time: step.value.line.timestamp });
  }
}
