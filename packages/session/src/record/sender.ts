import { DeltaCliError } from "@delta-bridge/delta-cli";
import type { ProducerTurn, Receipt } from "@delta-bridge/delta-cli";
import type { OutboxRecord, Send } from "@delta-bridge/outbox";
import type { Context } from "../context.ts";
import { problemOf, SessionError } from "../problems.ts";
import { snapshotOf } from "../receive/snapshot.ts";
import { appendBatch } from "./append.ts";
import type { Destination } from "./destination.ts";
import type { Journal } from "./journal.ts";
import { rescueFenced } from "./rescue.ts";
import { isBusyElsewhere, isTurnStart } from "./stale-turns.ts";

const HELD = {
  code: "turn_held",
  cause: "A turn of yours was delayed, and sending it now would interrupt a teammate.",
  cure: "It is sent by itself once their turn has ended.",
};

export interface Opened {
  journal: Journal;
  /** The first number that was free when the outbox opened. */
  firstNewSequence: number;
  nextSequence: number;
}

export interface SenderOptions {
  destination: Destination;
  /** A function, since the outbox needs its sender before either exists. */
  opened: () => Opened;
  onFenced: (turnSequence: number) => void;
}

/** Delivers an outbox's batches to its thread, one `thread append` each. */
export function createSender(
  context: Context,
  { destination, opened, onFenced }: SenderOptions,
): Send {
  const { delta, log } = context;
  const { producer, account } = destination;
  let isNumberingConfirmed = false;
  let turnAtStart: ProducerTurn | null | undefined;
  /** A discard can take the start of a turn with it. Delta then fences the rest, with no takeover. */
  let discardedBefore = 0;

  /** Delta may answer `duplicate` to new content under a used number, which would lose it. */
  async function confirmNumbering(thread: string, oldestUnsent: number, signal: AbortSignal) {
    const status = await delta.status(thread, { ...producer, signal });
    const expected = status.producer?.next_sequence ?? 1;
    turnAtStart = status.producer?.turn;
    isNumberingConfirmed = expected >= oldestUnsent && expected <= opened().firstNewSequence;
    if (isNumberingConfirmed) return;
    const cause = `Delta expects record ${expected} next, but the state in ${destination.directory} is at ${oldestUnsent}. One of them may have been restored from a backup`;
    throw new SessionError(problemOf("sequence_mismatch", cause));
  }

  /** The records up to a turn that has waited too long to take the thread from a teammate. */
  async function sendable(thread: string, records: OutboxRecord[], signal: AbortSignal) {
    const { journal } = opened();
    const stale = records.findIndex(
      (each) => isTurnStart(each) && !journal.isRecentTurn(each.sequence),
    );
    const isHeld = stale !== -1 && (await isBusyElsewhere(context, thread, producer, signal));
    return isHeld ? records.slice(0, stale) : records;
  }

  async function append(records: OutboxRecord[], signal: AbortSignal) {
    await context.until(destination.isReady, signal);
    signal.throwIfAborted();
    const oldestUnsent = records[0]?.sequence ?? 1;
    if (destination.wasRejected()) discardedBefore = opened().nextSequence;
    await account.confirm(signal);
    const thread = await destination.thread(signal);
    isNumberingConfirmed ||= destination.isNew();
    if (!isNumberingConfirmed) await confirmNumbering(thread, oldestUnsent, signal);
    const lines = (await sendable(thread, records, signal)).map(({ line }) => line);
    if (lines.length === 0) return [];
    const { journal, nextSequence } = opened();
    const isLast = oldestUnsent + lines.length === nextSequence && !journal.progress.turn;
    return appendBatch(delta, destination, { thread, lines, isLast, signal });
  }

  const threadItems = async (signal: AbortSignal) =>
    (await snapshotOf(delta, await destination.thread(signal), signal)).items();

  /** Acts on receipts, and only then lets their records go. */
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
    const { journal, firstNewSequence } = opened();
    await rescueFenced(records, receipts, {
      journal,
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
      // Signing in again may be the cure, and it may be someone else who does.
      account.doubt();
      if (!(error instanceof DeltaCliError)) throw error;
      const { receipts, retryable, retryAfterMs, code } = error;
      return {
        // Receipts that cannot be acted on now are asked for again.
        acknowledged: await accept(records, receipts, signal).catch(() => 0),
        failure: { error, retryable, retryAfterMs, timedOut: code === "timeout" },
      };
    }
  };
}
