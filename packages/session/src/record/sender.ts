import { DeltaCliError, type Receipt } from "@delta-bridge/delta-cli";
import type { OutboxRecord, Send } from "@delta-bridge/outbox";
import type { Context } from "../context.ts";
import { SessionError } from "../problems.ts";
import type { Destination } from "./destination.ts";
import { isBusyElsewhere, isTurnStart } from "./stale-turns.ts";

const HELD = {
  code: "turn_held",
  cause: "A turn of yours was delayed, and sending it now would interrupt a teammate.",
  cure: "It is sent by itself once their turn has ended.",
};

export interface SenderOptions {
  destination: Destination;
  /** The first number that was free when the outbox opened. */
  firstNewSequence: () => number;
  /** Whether the turn with this number was asked for just now. */
  isRecentTurn: (sequence: number) => boolean;
  onFenced: (turnSequence: number) => void;
}

/** Delivers an outbox's batches to its thread, one `thread append` each. */
export function createSender(context: Context, options: SenderOptions): Send {
  const { delta, log } = context;
  const { destination, firstNewSequence, isRecentTurn, onFenced } = options;
  const { producer, producerName, acknowledge, account } = destination;
  let isNumberingConfirmed = false;

  /** Delta may answer `duplicate` to new content under a used number, which would lose it. */
  async function confirmNumbering(thread: string, oldestUnsent: number, signal: AbortSignal) {
    const status = await delta.status(thread, { ...producer, signal });
    const expected = status.producer?.next_sequence ?? 1;
    isNumberingConfirmed = expected >= oldestUnsent && expected <= firstNewSequence();
    if (isNumberingConfirmed) return;
    throw new SessionError({
      code: "sequence_mismatch",
      cause: `Delta expects record ${expected} next, but this computer is at ${oldestUnsent}. One of them may have been restored from a backup.`,
      cure: `The unsent records are kept in ${destination.directory}. Restore the latest copy of that folder, or move it away to share this chat in a new thread.`,
    });
  }

  /** The records up to a turn that has waited too long to take the thread from a teammate. */
  async function sendable(thread: string, records: OutboxRecord[], signal: AbortSignal) {
    const stale = records.findIndex((each) => isTurnStart(each) && !isRecentTurn(each.sequence));
    const isHeld = stale !== -1 && (await isBusyElsewhere(context, thread, producer, signal));
    return isHeld ? records.slice(0, stale) : records;
  }

  function count(receipts: readonly Receipt[]) {
    for (const { disposition, turn_sequence } of receipts) {
      if (disposition === "fenced" && turn_sequence !== null) onFenced(turn_sequence);
    }
    return receipts.length;
  }

  return async (records, signal) => {
    try {
      await account.confirm(signal);
      const thread = await destination.thread(signal);
      isNumberingConfirmed ||= destination.isNew();
      if (!isNumberingConfirmed) await confirmNumbering(thread, records[0]?.sequence ?? 1, signal);
      const lines = (await sendable(thread, records, signal)).map(({ line }) => line);
      if (lines.length === 0) {
        return { acknowledged: 0, failure: { error: new SessionError(HELD), retryable: true } };
      }
      const how = { ...producer, producerName, acknowledge: acknowledge(), signal };
      return { acknowledged: count(await delta.append(thread, lines, how)) };
    } catch (error) {
      if (!signal.aborted) log.error("append", error);
      // Signing in again may be the cure, and it may be someone else who does.
      account.doubt();
      if (!(error instanceof DeltaCliError)) throw error;
      const { receipts, retryable, retryAfterMs, code } = error;
      return {
        acknowledged: count(receipts),
        failure: { error, retryable, retryAfterMs, timedOut: code === "timeout" },
      };
    }
  };
}
