import { basename } from "node:path";
import * as z from "zod/mini";
import { DAMAGED } from "../text/json-lines.ts";
import { readLines, snapshot, type Snapshot } from "./files.ts";
import type { SubagentFile } from "./subagent-files.ts";
import { survey, type Omission, type SurveyedSnapshot } from "./survey.ts";

const messageLine = z.looseObject({
  type: z.enum(["user", "assistant"]),
  message: z.looseObject({}),
  uuid: z.catch(z.optional(z.string()), undefined),
  timestamp: z.catch(z.string(), ""),
});

/** These tell of what a person typed while the agent worked. */
const queueLine = z.union([
  z.looseObject({ type: z.literal("queue-operation") }),
  z.looseObject({
    type: z.literal("attachment"),
    attachment: z.looseObject({ type: z.literal("queued_command") }),
  }),
]);

export interface Message {
  kind: "message" | "queue" | "damaged";
  line: Record<string, unknown>;
  /**
   * Counts messages and not bytes, so it outlasts a change of line endings. Saved cursors rely on
   * that count: it includes omitted messages. Other lines extend the previous message's cursor.
   */
  cursor: string;
  /** When it was written, or else the message before it. */
  time: string;
  omission?: Omission | undefined;
  /** The subagent's file, if the line is not from the conversation's own. */
  stray?: SubagentFile;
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
  file: SurveyedSnapshot,
  strays: ReadonlySet<SubagentFile>,
  signal?: AbortSignal,
): AsyncGenerator<Message> {
  const subagents = await open(strays, signal);
  try {
    let lastTime = "";
    for await (const message of surveyed(file, signal)) {
      lastTime = message.time;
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
    for await (const message of messagesOf(snapshot(path), signal)) {
      if (message.time > time) return true;
    }
  }
  return false;
}

async function* surveyed(file: SurveyedSnapshot, signal?: AbortSignal): AsyncGenerator<Message> {
  const { omissionOf } = file.findings ?? (await survey(file, signal));
  for await (const message of messagesOf(file, signal)) {
    yield { ...message, omission: omissionOf(message.position) };
  }
}

async function* messagesOf(
  file: Snapshot,
  signal?: AbortSignal,
): AsyncGenerator<Message & { position: number }> {
  const name = basename(file.path);
  let last = { cursor: `0:${name}`, time: "", count: 0, others: 0 };
  let position = -1;
  let isAfterDamage = false;
  const leaning = () => ({ cursor: `${last.cursor}+${++last.others}`, time: last.time, position });

  for await (const input of readLines(file, signal)) {
    position++;
    // Only a line that follows shows damage: the last one may still be being written.
    if (isAfterDamage && input !== DAMAGED) yield { kind: "damaged", line: {}, ...leaning() };
    isAfterDamage = input === DAMAGED;

    const line = messageLine.safeParse(input).data;
    if (line) {
      const count = last.count + 1;
      last = { cursor: `${count}:${line.uuid ?? name}`, time: line.timestamp, count, others: 0 };
      yield { kind: "message", line, cursor: last.cursor, time: last.time, position };
      continue;
    }
    const queued = queueLine.safeParse(input).data;
    if (queued) yield { kind: "queue", line: queued, ...leaning() };
  }
}

/** Each file is closed again until its time comes: a long chat can have hundreds. */
async function open(files: Iterable<SubagentFile>, signal?: AbortSignal): Promise<Subagent[]> {
  const subagents: Subagent[] = [];
  for (const file of files) {
    const marked = snapshot(file.path);
    for await (const { kind, time } of messagesOf(marked, signal)) {
      if (kind !== "message") continue;
      subagents.push({ file, time, messages: surveyed(marked, signal) });
      break;
    }
  }
  return subagents;
}

async function* takeWhile(
  subagents: Subagent[],
  strays: ReadonlySet<SubagentFile>,
  isDue: (time: string) => boolean,
): AsyncGenerator<Message> {
  while (subagents.length > 0) {
    const earliest = subagents.reduce((a, b) => (b.time < a.time ? b : a));
    if (!isDue(earliest.time)) return;
    const { next } = earliest;
    if (next?.kind === "message") {
      // Its parent line is in the subagent's own file, so it must not be linked to a line of this one.
      const line = { ...next.line, isSidechain: true, parentUuid: undefined };
      yield { ...next, line, stray: earliest.file };
    }
    const step = next || strays.has(earliest.file) ? await earliest.messages.next() : undefined;
    if (!step || step.done) subagents.splice(subagents.indexOf(earliest), 1);
    else Object.assign(earliest, { next: step.value, time: step.value.time });
  }
}
