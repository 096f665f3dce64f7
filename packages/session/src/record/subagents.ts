import type { AgentEvent, HistoryEntry } from "@delta-bridge/acp-records";
import type { Subagent, SubagentEvent, SubagentHistory } from "@delta-bridge/acp-records";
import type { Producer } from "@delta-bridge/delta-cli";
import type { Context } from "../context.ts";
import type { Destination } from "../deliver/destination.ts";
import type { DeliveryListeners } from "../deliver/send.ts";
import type { SubagentVoice } from "../privacy/outgoing.ts";
import { createQueue } from "../queue.ts";
import { allEnded } from "../task.ts";
import { createSteps } from "./steps.ts";
import { activeChildren, readChild } from "./storage.ts";
import { bindChild, keyOf } from "./subagent-thread.ts";

/** A long history can have hundreds of subagents, and each open one costs a file and a process. */
const MAX_OPEN_WHILE_EXPORTING = 4;

/** Why delivery is not keeping up. */
export interface Stall {
  error: Error;
  /** Whether delivery tries again by itself. */
  retrying: boolean;
  /** Whose outbox it is: the chat's or a subagent's. */
  directory: string;
}

/** What a parent needs of the writer of a subagent's thread. Each count includes those below it. */
export interface SubagentWriter {
  readonly unsent: number;
  readonly stall: Stall | undefined;
  /** How far the history is exported. */
  readonly cursor: string | undefined;
  readonly hasOpenSubagents: boolean;
  /** Starts to send what is saved, and all that follows. */
  deliver(listeners: DeliveryListeners): void;
  /** Aborts delivery in this very tick, for good. `close` must still follow. */
  cutOff(): void;
  /** Returns at once and never throws. */
  record(event: AgentEvent): void;
  /** Closes all that is open, for a recording that ends before its turn does. */
  cutShort(why: string): void;
  /** Queues a history, and resolves to the number of records. */
  export(entries: AsyncIterable<HistoryEntry>, signal: AbortSignal): Promise<number>;
  retry(): void;
  drained(signal?: AbortSignal): Promise<void>;
  close(): Promise<void>;
}

/** The threads of one agent's subagents, each with its own outbox, open only while it is needed. */
export interface Subagents<Writer> {
  anyOpen(): boolean;
  unsent(): number;
  stall(): Stall | undefined;
  deliver(listeners: DeliveryListeners): void;
  cutOff(): void;
  record(event: SubagentEvent): void;
  cutShort(why: string): void;
  export: (subagent: SubagentHistory, signal: AbortSignal) => Promise<number>;
  /** Lends out a subagent's writer, if it has a thread already. */
  inspect<T>(subagent: Subagent, visit: (writer?: Writer) => Promise<T>): Promise<T>;
  /** The reference of a subagent's thread, which is created now if need be. */
  reference(subagent: Subagent, signal: AbortSignal): Promise<Producer & { reference: string }>;
  retry(): void;
  drained(signal?: AbortSignal): Promise<void>;
  close(): Promise<void>;
}

interface OpenChild<Writer> {
  writer: Writer;
  destination: Destination;
  markInactive: () => Promise<void>;
  /** Counts its uses, to tell whether it was used again while it was being retired. */
  uses: number;
}

export async function openSubagents<Writer extends SubagentWriter>(
  context: Context,
  parent: Destination,
  openWriter: (context: Context, to: Destination, voice: SubagentVoice) => Promise<Writer>,
  onLost: () => void,
): Promise<Subagents<Writer>> {
  const open = new Map<string, OpenChild<Writer>>();
  const inOrder = createQueue();
  const writers = () => [...open.values()].map(({ writer }) => writer);
  // Live events wait here while a child's storage cannot be opened.
  const steps = createSteps(context, inOrder, onLost);
  let listeners: DeliveryListeners | undefined;

  async function opened(key: string, subagent: Omit<Subagent, "id">) {
    let child = open.get(key);
    if (!child) {
      const bound = await bindChild(context, parent, key, subagent);
      const voice = { sender: parent.producer.externalId, subagentName: subagent.name };
      child = {
        ...bound,
        writer: await openWriter(bound.context, bound.destination, voice),
        uses: 0,
      };
      open.set(key, child);
      if (listeners) child.writer.deliver(listeners);
    }
    child.uses++;
    return child;
  }
  const use = (key: string, subagent: Omit<Subagent, "id">) => inOrder(() => opened(key, subagent));

  /** Closes a child once all of it is delivered. One whose delivery stalls stays open. */
  async function retire(key: string, child: OpenChild<Writer>) {
    const { uses, writer } = child;
    await writer.drained();
    await inOrder(async () => {
      if (child.uses !== uses || open.get(key) !== child || writer.hasOpenSubagents) return;
      open.delete(key);
      await writer.close();
      await child.markInactive();
    });
  }
  const retireLater = (key: string, child: OpenChild<Writer>) =>
    void retire(key, child).catch(() => undefined);

  const stall = () =>
    steps.failure
      ? { error: steps.failure, retrying: false, directory: parent.childrenDirectory }
      : writers().find((writer) => writer.stall)?.stall;

  async function drained(signal?: AbortSignal) {
    await steps.retry();
    if (steps.failure) throw steps.failure;
    await Promise.all(writers().map((writer) => writer.drained(signal)));
  }

  async function close() {
    await steps.close();
    await inOrder(() => allEnded(writers().map((writer) => writer.close())));
  }

  try {
    for (const { key, child } of await activeChildren(parent)) {
      retireLater(key, await use(key, child));
    }
  } catch (error) {
    await close();
    throw error;
  }

  return {
    anyOpen: () => open.size > 0 || steps.held > 0,
    unsent: () => writers().reduce((sum, { unsent }) => sum + unsent, steps.held),
    stall,
    drained,
    close,
    deliver({ onDelivered }) {
      // Nobody takes over a subagent's turn.
      listeners = { onDelivered, onFenced: () => undefined };
      for (const writer of writers()) writer.deliver(listeners);
    },
    cutOff() {
      listeners = undefined;
      for (const writer of writers()) writer.cutOff();
    },
    retry() {
      void steps.retry();
      for (const writer of writers()) writer.retry();
    },

    record({ event, ...subagent }) {
      if (steps.failure && "partial" in event && event.partial) return;
      const key = keyOf(subagent);
      steps.add(async () => {
        const child = await opened(key, subagent);
        child.writer.record(event);
        if (event.type === "turn_end") retireLater(key, child);
      });
    },
    cutShort: (why) => steps.add(() => writers().forEach((writer) => writer.cutShort(why))),

    async export(subagent, signal) {
      // An export goes on without Delta too, so it waits for delivery only so long.
      if (open.size >= MAX_OPEN_WHILE_EXPORTING && !stall())
        await drained(AbortSignal.any([signal, AbortSignal.timeout(5000)])).catch(() => undefined);
      const key = keyOf(subagent);
      const child = await use(key, subagent);
      const past = subagent.history({ after: child.writer.cursor, signal });
      const exported = await child.writer.export(past, signal);
      retireLater(key, child);
      return exported;
    },

    async inspect(subagent, visit) {
      const key = keyOf(subagent);
      if (!(await readChild(parent, key))) return visit();
      const child = await use(key, subagent);
      return visit(child.writer).finally(() => retireLater(key, child));
    },

    async reference(subagent, signal) {
      const { destination } = await use(keyOf(subagent), subagent);
      return { reference: await destination.thread(signal), ...destination.producer };
    },
  };
}
