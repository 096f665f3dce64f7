import { recordSchema } from "@delta-bridge/acp-records";
import { DeltaCliError } from "@delta-bridge/delta-cli";
import type { ProducerTurn, Receipt } from "@delta-bridge/delta-cli";
import type { Outbox, OutboxRecord, Send } from "@delta-bridge/outbox";
import type { Context } from "../context.ts";
import { problemOf, SessionError } from "../problems.ts";
import { snapshotOf } from "../receive/snapshot.ts";
import type { Numbering } from "../record/numbering.ts";
import { isPlanOrNotice } from "../record/plans.ts";
import type { Destination } from "./destination.ts";
import { rescueFenced } from "./rescue.ts";
import { isTurnStart, whoseTurn } from "./stale-turns.ts";

const HELD = {
  code: "turn_held",
  cause: "A turn of yours was delayed, and sending it now would interrupt a teammate.",
  cure: "It is sent by itself once their turn has ended.",
};

const DOWNGRADED = {
  code: "delta_too_old",
  cause: "This version of Delta cannot take a plan or a notice that is waiting to be sent.",
  cure: "Update Delta, then retry. Nothing that was recorded is lost.",
};

const needsPlans = ({ line }: OutboxRecord) =>
  /"(?:plan_update|notice)"/.test(line) &&
  isPlanOrNotice(recordSchema.parse(JSON.parse(line)).update);

/** A short limit for the server's receipt, since the next turn's records wait behind this batch. */
const SERVER_PATIENCE_MS = 10_000;

/** Where the batches come from. */
export interface Source {
  outbox: Pick<Outbox, "nextSequence">;
  numbering: Numbering;
  /** The first number that was free when the outbox opened. */
  firstNewSequence: number;
}

/** A batch that Delta has taken whole, and where it says that it has it. */
export interface Delivered {
  externalId: string;
  acknowledged: "local" | "server";
}

/** Who hears what Delta answers. */
export interface DeliveryListeners {
  onDelivered: (delivered: Delivered) => void;
  /** Delta has ignored a record, because someone else has ended or taken over its turn. */
  onFenced: (turnSequence: number) => void;
}

/** Delivers an outbox's batches to its thread, one `thread append` each. */
export function createSend(
  context: Context,
  { outbox, numbering, firstNewSequence }: Source,
  destination: Destination,
  { onDelivered, onFenced }: DeliveryListeners,
): Send {
  const { delta, contract, log } = context;
  const { producer, producerName, account } = destination;
  let isNumberingConfirmed = false;
  let turnAtStart: ProducerTurn | null | undefined;
  /** A discard can remove a turn's start. Delta then ignores ("fences") the rest, with no takeover. */
  let discardedBefore = 0;

  /** Delta may answer `duplicate` to new content under a used number, which would lose it. */
  async function confirmNumbering(thread: string, oldestUnsent: number, signal: AbortSignal) {
    const status = await delta.status(thread, { ...producer, signal });
    const expected = status.producer?.next_sequence ?? 1;
    turnAtStart = status.producer?.turn;
    isNumberingConfirmed = expected >= oldestUnsent && expected <= firstNewSequence;
    if (isNumberingConfirmed) return;
    const cause = `Delta expects record ${expected} next, but the state in ${destination.directory} is at ${oldestUnsent}. One of them may have been restored from a backup`;
    throw new SessionError(problemOf("sequence_mismatch", cause));
  }

  /** The records up to a turn that has waited too long to take the thread from a teammate. */
  async function sendable(thread: string, records: OutboxRecord[], signal: AbortSignal) {
    const stale = records.findIndex(
      (each) => isTurnStart(each) && !numbering.isRecentTurn(each.sequence),
    );
    const isHeld =
      stale !== -1 && (await whoseTurn(context, thread, producer, signal)) === "theirs";
    return isHeld ? records.slice(0, stale) : records;
  }

  /** The records before the first plan or notice, if Delta was downgraded and no longer takes those. */
  async function understood(records: OutboxRecord[], signal: AbortSignal) {
    const first = records.findIndex(needsPlans);
    if (first === -1 || (await contract.takesPlans()) || (await contract.takesPlansNow(signal)))
      return records;
    if (first === 0) throw new SessionError(DOWNGRADED);
    return records.slice(0, first);
  }

  /** Whether a refusal only means that an older Delta was installed while we ran. */
  async function isDowngrade(error: DeltaCliError, records: OutboxRecord[], signal: AbortSignal) {
    const refused = records[error.receipts.length];
    if (error.code !== "invalid_record" || !refused || !needsPlans(refused)) return false;
    return !(await contract.takesPlansNow(signal).catch(() => false));
  }

  async function append(records: OutboxRecord[], signal: AbortSignal) {
    await destination.cleared(signal);
    signal.throwIfAborted();
    const oldestUnsent = records[0]?.sequence ?? 1;
    if (destination.wasRejected()) discardedBefore = outbox.nextSequence;
    await account.confirm(signal);
    const thread = await destination.thread(signal);
    isNumberingConfirmed ||= destination.isNew();
    if (!isNumberingConfirmed) await confirmNumbering(thread, oldestUnsent, signal);
    const taken = await understood(records, signal);
    const batch = await sendable(thread, taken, signal);
    if (batch.length === 0) return [];
    const isLast = oldestUnsent + batch.length === outbox.nextSequence && !numbering.progress.turn;
    return appendBatch(thread, batch, isLast, signal);
  }

  /**
   * Where either receipt will do, the last batch asks for the server's: that proves all before it to
   * be uploaded, which would otherwise take another process to find out.
   */
  async function appendBatch(
    thread: string,
    batch: OutboxRecord[],
    isLast: boolean,
    signal: AbortSignal,
  ) {
    const lines = batch.map(({ line }) => line);
    const firstSequence = batch[0]?.sequence;
    async function ask(acknowledge: Delivered["acknowledged"], timeoutMs?: number) {
      const options = { ...producer, producerName, firstSequence, acknowledge, timeoutMs, signal };
      const receipts = await delta.append(thread, lines, options);
      onDelivered({ externalId: producer.externalId, acknowledged: acknowledge });
      return receipts;
    }

    const choice = destination.receipts();
    if (choice !== "either") return ask(choice);
    if (!isLast) return ask("local");
    return ask("server", SERVER_PATIENCE_MS).catch((error: unknown) => {
      if (!mayAskAgain(error)) throw error;
      return ask("local");
    });
  }

  const threadItems = async (signal: AbortSignal) =>
    (await snapshotOf(delta, await destination.thread(signal), { signal })).items();

  /** Acts on the receipts, and only then lets the outbox delete their records. */
  async function accept(
    records: OutboxRecord[],
    receipts: readonly Receipt[],
    signal: AbortSignal,
  ) {
    if (receipts.length === 0) return 0;
    for (const { disposition, sequence, turn_sequence: turn } of receipts) {
      if (turn === null) continue;
      const isFreshStart = disposition === "recorded" && sequence === turn;
      if (isFreshStart) discardedBefore = Math.min(discardedBefore, turn);
      if (disposition === "fenced" && turn >= discardedBefore) onFenced(turn);
    }
    await rescueFenced(records, receipts, {
      numbering,
      orphanedBefore: Math.max(firstNewSequence, discardedBefore),
      turnAtStart,
      readItems: () => threadItems(signal),
    });
    return receipts.length;
  }

  return async (records, signal) => {
    try {
      const acknowledged = await accept(records, await append(records, signal), signal);
      if (acknowledged > 0) return { acknowledged };
      return { acknowledged, failure: { error: new SessionError(HELD), retryable: true } };
    } catch (error) {
      if (!signal.aborted) log.error("append", error);
      // The user may sign in again to fix this, perhaps with another account.
      account.doubt();
      if (!(error instanceof DeltaCliError)) throw error;
      const { receipts, retryable, retryAfterMs, code } = error;
      const cause = (await isDowngrade(error, records, signal))
        ? new SessionError(DOWNGRADED)
        : error;
      return {
        // Receipts that cannot be acted on now are asked for again.
        acknowledged: await accept(records, receipts, signal).catch(() => 0),
        failure: { error: cause, retryable, retryAfterMs, timedOut: code === "timeout" },
      };
    }
  };
}

/** Whether a failure leaves nothing to act on, and no wait to keep, before asking again. */
const mayAskAgain = (error: unknown) =>
  error instanceof DeltaCliError &&
  error.retryable &&
  error.retryAfterMs === undefined &&
  error.receipts.length === 0;
