import type { AgentEvent, HistoryEntry } from "@delta-bridge/acp-records";
import { openOutbox, type Outbox } from "@delta-bridge/outbox";
import type { Context } from "../context.ts";
import { openChildren, type Children } from "./children.ts";
import type { Destination } from "./destination.ts";
import { exportHistory } from "./export.ts";
import { createJournal, type Journal } from "./journal.ts";
import type { SubagentVoice } from "./outgoing.ts";
import { parseProgress } from "./progress.ts";
import { createRecorder } from "./recorder.ts";
import { createSender, type Opened } from "./sender.ts";
import { trackStall, type Stall } from "./stall.ts";
import { outboxDirectory, storeAt } from "./store.ts";

/** The records of one thread, with those of its subagents' threads below it. */
export interface Track {
  readonly journal: Journal;
  readonly children: Children;
  readonly unsent: number;
  readonly stall: Stall | undefined;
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

export interface TrackOptions {
  destination: Destination;
  subagent?: SubagentVoice;
  onFenced?: (turnSequence: number) => void;
}

/** Opens an outbox, which starts to deliver what an earlier run left in it. */
export async function openTrack(context: Context, options: TrackOptions): Promise<Track> {
  const { destination, subagent, onFenced = () => undefined } = options;
  const outbox: Outbox = await openOutbox({
    store: storeAt(destination),
    clock: context.clock,
    send: createSender(context, {
      destination,
      opened: (): Opened => ({ journal, firstNewSequence, nextSequence: outbox.nextSequence }),
      onFenced,
    }),
  });
  const firstNewSequence = outbox.nextSequence;
  const stall = trackStall(outbox, destination.directory);
  outbox.subscribe(context.changed);

  let journal: Journal, children: Children;
  try {
    const progress = parseProgress(outbox.progress, outboxDirectory(destination));
    journal = createJournal(context, { outbox, progress, subagent });
    children = await openChildren(context, destination, openTrack);
  } catch (error) {
    await outbox.close();
    throw error;
  }
  // A subagent's turn is in a thread of its own, and takes nothing from anyone.
  const isDelayed = () => stall() !== undefined || (!subagent && destination.isOffline());
  const recorder = createRecorder(context, { journal, outbox, isDelayed });
  recorder.cutShort("The app closed before this call finished.");

  return {
    journal,
    children,
    get unsent() {
      return outbox.unsent + children.unsent();
    },
    get stall() {
      return stall() ?? children.stall();
    },
    record: (event) =>
      event.type === "subagent" ? children.record(event) : recorder.record(event),
    cutShort(why) {
      recorder.cutShort(why);
      children.cutShort(why);
    },
    export: (entries, signal) =>
      exportHistory(entries, { journal, exportSubagent: children.export, signal }),
    retry() {
      outbox.retry();
      children.retry();
    },
    async drained(signal) {
      await journal.settled();
      await Promise.all([outbox.drained({ signal }), children.drained(signal)]);
    },
    async close() {
      await journal.settled();
      await Promise.all([outbox.close(), children.close()]);
    },
  };
}
