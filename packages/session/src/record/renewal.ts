import { randomUUID } from "node:crypto";
import { encodeRecord, recordSchema } from "@delta-bridge/acp-records";
import type { AgentEvent, Update } from "@delta-bridge/acp-records";
import { inspectStore, type OutboxRecord } from "@delta-bridge/outbox";
import type { Context } from "../context.ts";
import { destinationOf, type DestinationOptions } from "../deliver/destination.ts";
import type { DeliveryListeners } from "../deliver/send.ts";
import { producerOf, storageOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { transition } from "../lifecycle.ts";
import { canStartOver, explain } from "../problems.ts";
import { createQueue } from "../queue.ts";
import { lossNote } from "./losses.ts";
import { asHistory } from "./plans.ts";
import { NO_PROGRESS, type Step } from "./progress.ts";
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
  const { log } = context;
  const open = () => openThreadWriter(context, destinationOf(context, binding, options));
  const inOrder = createQueue();
  let writer = await open();
  let listeners: DeliveryListeners | undefined;
  /** What the writer is for, or will be once it has been replaced. */
  let serving = { producerId: producerOf(binding).externalId, delivers: false };
  /** What is to be done to the next writer, while there is none. */
  const held: (() => void)[] = [];
  let replacements = 0;

  function whenOpen(step: () => void) {
    if (replacements > 0) held.push(step);
    else step();
  }

  /** Closes the writer, does `between`, and opens the one that the binding then names. */
  function replace(between?: () => Promise<void>): Promise<void> {
    replacements++;
    return inOrder(async () => {
      try {
        writer.cutShort("Recording moved on before this call finished.");
        // What it could not save is lost whatever happens next, and must not block the way on.
        const isWhole = await writer.close().then(
          () => true,
          (error: unknown) => (log.error("close", error), false),
        );
        try {
          await between?.();
        } finally {
          writer = await open();
        }
        if (!isWhole && between) await writer.numbering.markLoss();
      } finally {
        if (--replacements === 0) resume();
      }
    });
  }

  function resume() {
    if (serving.delivers && listeners) writer.deliver(listeners);
    for (const step of held.splice(0)) step();
    context.changed();
  }

  function renew({ isNewThread = false, withUnsent = true }: Renewal = {}) {
    const { stall } = writer;
    const code = stall && explain(stall.error).code;
    const refusedIn = code === "invalid_record" ? stall?.directory : undefined;
    // Subagents keep their threads, unless the chat leaves its own, their state may be gone, or one
    // of them is what is stuck.
    const keepsSubagents =
      !isNewThread && code !== "state_lost" && stall?.directory === storageOf(binding).directory;
    const event = {
      type: "renewed",
      producerId: randomUUID(),
      isNewThread,
      keepsSubagents,
    } as const;

    return replace(async () => {
      const next = storageOf({ ...binding, value: transition(binding.value, event) });
      const { cursor, plan } = isNewThread ? NO_PROGRESS : writer.numbering.progress;
      if (withUnsent)
        await carryOver(storageOf(binding), next, { refusedIn, cursor, plan }).catch(
          (error: unknown) => {
            if (!canStartOver(explain(error))) throw error;
            log.error("start over", error);
            return lossNote(next.directory).set();
          },
        );
      serving.producerId = event.producerId;
      await binding.apply(event);
    });
  }

  return {
    get writer() {
      return writer;
    },
    /** Names who hears what Delta answers. Nothing is delivered before that. */
    listen: (given: DeliveryListeners) => void (listeners = given),
    /** Brings the writer in step with the binding. One that may no longer deliver stops in this very tick. */
    async follow(delivers: boolean) {
      const before = serving;
      serving = { producerId: producerOf(binding).externalId, delivers };
      if (serving.producerId !== before.producerId || (before.delivers && !delivers)) {
        held.length = 0;
        writer.cutOff();
        await replace();
      } else if (delivers && !before.delivers && replacements === 0) {
        resume();
      }
    },
    record: (event: AgentEvent) => whenOpen(() => writer.record(event)),
    cutShort: (why: string) => whenOpen(() => writer.cutShort(why)),
    /** The old outbox is kept as it is. */
    renew,
    /** The writer, once it is not being replaced. */
    settled: () => inOrder(() => writer),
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
  /** The plan that the thread has, if it stays the same. */
  plan?: Step[] | undefined;
}

/** Copies unsent records into a new outbox, as history numbered from 1. The old one stays as it is. */
async function carryOver(
  from: Storage,
  to: Storage,
  { refusedIn, cursor, plan }: HowToCarry,
): Promise<void> {
  const source = await inspectStore(storeAt(from));
  const target = storeAt(to);
  const records: OutboxRecord[] = [];
  const progress = JSON.stringify({ ...NO_PROGRESS, cursor, plan });
  const commit = () => target.commit({ records: records.splice(0), acknowledged: 0, progress });
  try {
    let { nextSequence: sequence } = await target.open();
    let isRefused = refusedIn === from.directory;
    for await (const old of source.records()) {
      const update = isRefused
        ? refusedNotice(old.sequence)
        : asHistory(recordSchema.parse(JSON.parse(old.line)).update, old.sequence);
      isRefused = false;
      if (!update) continue;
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
