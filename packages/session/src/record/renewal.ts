import { randomUUID } from "node:crypto";
import { encodeRecord, recordSchema } from "@delta-bridge/acp-records";
import type { AgentEvent, Update } from "@delta-bridge/acp-records";
import { inspectStore, type OutboxRecord } from "@delta-bridge/outbox";
import type { Context } from "../context.ts";
import { destinationOf, type DestinationOptions } from "../deliver/destination.ts";
import type { DeliveryListeners } from "../deliver/send.ts";
import { storageOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { transition } from "../lifecycle.ts";
import { explain } from "../problems.ts";
import { NO_PROGRESS } from "./progress.ts";
import {
  activeChildren,
  backlogOf,
  childStorage,
  storeAt,
  writeChild,
  type Storage,
} from "./storage.ts";
import { openThreadWriter } from "./thread-writer.ts";

const RECORDS_PER_COMMIT = 256;

/** How a chat goes on under a new producer id. */
export interface Renewal {
  /** Default: it stays in its thread. */
  isNewThread?: boolean;
  /** Whether what was not sent yet is carried over, as history. Default: true. */
  withUnsent?: boolean;
}

/** A binding's writer, which is replaced when the chat has to go on under a new producer id. */
export async function openRenewableWriter(
  context: Context,
  binding: HeldBinding,
  options: DestinationOptions,
) {
  const open = () => openThreadWriter(context, destinationOf(context, binding, options));
  let writer = await open();
  let listeners: DeliveryListeners | undefined;
  /** What is to be done to the next writer, while there is none. */
  let held: (() => void)[] | undefined;
  let renewing: Promise<unknown> = Promise.resolve();

  function whenOpen(step: () => void) {
    if (held) held.push(step);
    else step();
  }

  async function renew({ isNewThread = false, withUnsent = true }: Renewal) {
    const { stall } = writer;
    const refusedIn =
      stall && explain(stall.error).code === "invalid_record" ? stall.directory : undefined;
    // Subagents keep their threads, unless the chat leaves its own or one of them is what is stuck.
    const keepsSubagents = !isNewThread && stall?.directory === storageOf(binding).directory;
    const event = {
      type: "renewed",
      producerId: randomUUID(),
      isNewThread,
      keepsSubagents,
    } as const;

    const waiting: (() => void)[] = (held = []);
    writer.cutShort("Recording moved on before this call finished.");
    try {
      await writer.close();
      const next = storageOf({
        directory: binding.directory,
        value: transition(binding.value, event),
      });
      const cursor = isNewThread ? undefined : writer.cursor;
      if (withUnsent) await carryOver(storageOf(binding), next, { refusedIn, cursor });
      await binding.apply(event);
    } finally {
      writer = await open();
      if (listeners) writer.deliver(listeners);
      held = undefined;
      for (const step of waiting) step();
    }
  }

  return {
    get writer() {
      return writer;
    },
    deliver: (given: DeliveryListeners) => writer.deliver((listeners = given)),
    record: (event: AgentEvent) => whenOpen(() => writer.record(event)),
    cutShort: (why: string) => whenOpen(() => writer.cutShort(why)),
    /** The old outbox is kept as it is. */
    renew(how: Renewal = {}) {
      const renewed = renew(how);
      renewing = renewed.catch(() => undefined);
      return renewed;
    },
    /** The writer, once no renewal is under way. */
    settled: () => renewing.then(() => writer),
  };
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
async function carryOver(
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
