import { encodeRecord, recordSchema, type Update } from "@delta-bridge/acp-records";
import { inspectStore, type OutboxRecord } from "@delta-bridge/outbox";
import { activeChildren, writeChild } from "./child.ts";
import { NO_PROGRESS, parseProgress } from "./progress.ts";
import { childStorage, outboxDirectory, storeAt, type Storage } from "./store.ts";

// Outboxes that are not open, looked into without delivering anything.

const RECORDS_PER_COMMIT = 256;

export interface Backlog {
  unsent: number;
  /** A crash left a turn open, which the next opening closes. */
  isTurnOpen: boolean;
  title: string | undefined;
}

/** What a thread and its subagents' threads have left to deliver. */
export async function backlogOf(storage: Storage): Promise<Backlog> {
  const saved = await inspectStore(storeAt(storage));
  await saved.close();
  const { turn, title } = parseProgress(saved.progress, outboxDirectory(storage));
  const backlog = { unsent: saved.unsent, isTurnOpen: turn !== undefined, title };
  for (const { key } of await activeChildren(storage)) {
    const child = await backlogOf(childStorage(storage, key));
    backlog.unsent += child.unsent;
    backlog.isTurnOpen ||= child.isTurnOpen;
  }
  return backlog;
}

const refusedNotice = (sequence: number): Update => ({
  sessionUpdate: "agent_message",
  messageId: `refused:${sequence}`,
  content: [
    { type: "text", text: "[Delta refused a record here. It is kept on the sender's computer.]" },
  ],
});

interface HowToCarry {
  /** The outbox whose first record Delta would only refuse again. */
  refusedIn: string | undefined;
  /** How far the history is exported, if the thread stays the same. */
  cursor?: string | undefined;
}

/** Copies unsent records into a new outbox, as history numbered from 1. The old one stays as it is. */
export async function carryOver(
  from: Storage,
  to: Storage,
  { refusedIn, cursor }: HowToCarry,
): Promise<void> {
  const source = await inspectStore(storeAt(from));
  const target = storeAt(to);
  const records: OutboxRecord[] = [];
  const progress = JSON.stringify({ ...NO_PROGRESS, cursor });
  const commit = () => target.commit({ records: records.splice(0), acknowledged: 0, progress });
  try {
    let { nextSequence: sequence } = await target.open();
    let isRefused = refusedIn === from.directory;
    for await (const old of source.records()) {
      const update = isRefused
        ? refusedNotice(old.sequence)
        : recordSchema.parse(JSON.parse(old.line)).update;
      isRefused = false;
      if (update.sessionUpdate === "state_update") continue;
      records.push({ sequence, line: encodeRecord({ sequence: sequence++, update }) });
      if (records.length === RECORDS_PER_COMMIT) await commit();
    }
    await commit();
  } finally {
    await Promise.all([source.close(), target.close()]);
  }

  if (from.childrenDirectory === to.childrenDirectory) return;
  for (const { key, child } of await activeChildren(from)) {
    if ((await backlogOf(childStorage(from, key))).unsent === 0) continue;
    await carryOver(childStorage(from, key), childStorage(to, key), { refusedIn });
    await writeChild(to, key, { ...child, reference: undefined });
  }
}
