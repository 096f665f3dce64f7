import type { AgentEvent, HistoryEntry } from "@delta-bridge/acp-records";
import { openOutbox, type Outbox } from "@delta-bridge/outbox";
import type { Context } from "../context.ts";
import type { Destination } from "../deliver/destination.ts";
import { createSend, type DeliveryListeners } from "../deliver/send.ts";
import { trackEdits } from "../find/edit-log.ts";
import type { SubagentVoice } from "../privacy/outgoing.ts";
import { allEnded } from "../task.ts";
import { exportHistory } from "./history.ts";
import { createItemIds } from "./item-ids.ts";
import { lossNote } from "./losses.ts";
import { createNumbering, type Numbering } from "./numbering.ts";
import { parseProgress } from "./progress.ts";
import { outboxDirectory, storeAt } from "./storage.ts";
import { openSubagents, type Stall, type Subagents, type SubagentWriter } from "./subagents.ts";
import { createTurns } from "./turns.ts";

/** Writes one thread, and through `subagents` the threads below it. */
export interface ThreadWriter extends SubagentWriter {
  readonly numbering: Numbering;
  readonly subagents: Subagents<ThreadWriter>;
}

/**
 * Opens a thread's outbox, and builds the stages that lead to it, last one first:
 * event → `turns` → `numbering` → outbox → `send`. Nothing is sent before `deliver()`.
 */
export async function openThreadWriter(
  context: Context,
  destination: Destination,
  subagent?: SubagentVoice,
): Promise<ThreadWriter> {
  const outbox = await openOutbox({ store: storeAt(destination), clock: context.clock });
  try {
    const progress = parseProgress(outbox.progress, outboxDirectory(destination));
    const losses = lossNote(destination.directory);
    const onSaved = (isAllSafe: boolean) => void (isAllSafe ? losses.clear() : losses.set());
    const edits = trackEdits(context);
    const listeners = { onSaved, onNumbered: edits.note };
    const numbering = createNumbering(context, { outbox, progress, subagent, ...listeners });
    const markLoss = () =>
      void numbering.markLoss().catch((error: unknown) => context.log.error("record", error));
    const subagents = await openSubagents(context, destination, openThreadWriter, markLoss);
    const firstNewSequence = outbox.nextSequence;
    const ids = createItemIds(context.agent, firstNewSequence);
    const ownStall = trackStall(outbox, destination.directory);
    // A subagent's turn is in a thread of its own, so a late one cannot interrupt a teammate.
    const isDelayed = () => ownStall() !== undefined || (!subagent && destination.isOffline());
    const turns = createTurns(context, { numbering, outbox, isDelayed });

    outbox.subscribe(context.changed);
    turns.cutShort("The app closed before this call finished.");
    if (losses.wasFound) markLoss();
    let isCutOff = false;

    /** Saves what it still can, and leaves a note for the next run if that is not all. */
    async function closeOutbox() {
      if (numbering.owesMarker) await numbering.write(() => []).catch(() => undefined);
      await numbering.settled();
      try {
        await outbox.close();
      } catch (error) {
        if (!isCutOff) await losses.set();
        throw error;
      } finally {
        await edits.settled();
      }
      await (numbering.owesMarker && !isCutOff ? losses.set() : losses.clear());
    }

    return {
      numbering,
      subagents,
      get unsent() {
        return outbox.unsent + subagents.unsent();
      },
      get stall() {
        return ownStall() ?? subagents.stall();
      },
      get cursor() {
        return numbering.progress.cursor;
      },
      get hasOpenSubagents() {
        return subagents.anyOpen();
      },
      deliver(listeners: DeliveryListeners) {
        const source = { outbox, numbering, firstNewSequence };
        outbox.deliverWith(createSend(context, source, destination, listeners));
        subagents.deliver(listeners);
      },
      cutOff() {
        isCutOff = true;
        outbox.close().catch(() => undefined);
        subagents.cutOff();
      },
      record(event: AgentEvent) {
        if (event.type === "subagent") subagents.record(event);
        else turns.record(ids(event));
      },
      cutShort(why: string) {
        turns.cutShort(why);
        subagents.cutShort(why);
      },
      export: (entries: AsyncIterable<HistoryEntry>, signal: AbortSignal) =>
        exportHistory(entries, { numbering, ids, exportSubagent: subagents.export, signal }),
      retry() {
        outbox.retry();
        subagents.retry();
      },
      async drained(signal?: AbortSignal) {
        await numbering.settled();
        await Promise.all([outbox.drained({ signal }), subagents.drained(signal)]);
      },
      async close() {
        // Subagents first, since what they lose is marked in this thread.
        const below = subagents.close();
        await allEnded([below, below.then(closeOutbox, closeOutbox)]);
      },
    };
  } catch (error) {
    await outbox.close();
    throw error;
  }
}

/** Tells why delivery is not keeping up. A stall lasts through retries, until one succeeds. */
function trackStall(outbox: Outbox, directory: string): () => Stall | undefined {
  let stall: Stall | undefined;
  let delivered = outbox.nextSequence - outbox.unsent;
  outbox.subscribe(() => {
    const { delivery, nextSequence, unsent } = outbox;
    if ("error" in delivery)
      stall = { error: delivery.error, retrying: delivery.kind === "waiting", directory };
    else if (delivery.kind !== "sending" || nextSequence - unsent > delivered) stall = undefined;
    delivered = nextSequence - unsent;
  });
  return () => stall;
}
