import { isDeepStrictEqual } from "node:util";
import type { Context } from "../computer/context.ts";
import { CommandError } from "../errors.ts";
import { keyOf } from "../thread/ids.ts";
import { producerIn, type ProducerId } from "../thread/producer.ts";
import type { Disposition, RecordEvent, ThreadEvent } from "../thread/events.ts";
import type { Outcome, ThreadLedger, ThreadState } from "../thread/state.ts";
import { endTurn } from "../thread/turns.ts";
import { createHistory } from "./history.ts";
import { invalidRecord, parseRecord, type ParsedLine } from "./parse-record.ts";
import {
  isState,
  opensTurn,
  senderOf,
  storedRecord,
  type DeltaRecord,
  type Update,
} from "./record.ts";

export interface Batch {
  context: Context;
  ledger: ThreadLedger;
  /** Earlier events that are not in the ledger yet, such as records that wait offline. */
  unsaved?: () => Iterable<ThreadEvent>;
  producerId: ProducerId;
  producerName: string;
  lines: Buffer[];
  /** Runs before an `idle` ends its turn, so that the turn's files are uploaded first. */
  beforeIdle: (state: ThreadState) => void;
}

type Verdict = Pick<RecordEvent, "disposition" | "shown">;

const shown: Verdict = { disposition: "recorded", shown: true };
const hidden = (disposition: Disposition): Verdict => ({ disposition, shown: false });

function outcomeOf(stopReason: Update["stopReason"]): Outcome {
  if (stopReason === "error") return "failed";
  return stopReason === "cancelled" ? "stopped" : "completed";
}

/** Applies records to `state` up to the first bad one, whose error is part of the result. */
export function applyBatch(state: ThreadState, batch: Batch) {
  const { context, producerId, producerName } = batch;
  const { settings, user } = context;
  const producer = producerIn(state, producerId);
  const history = createHistory(batch.ledger, producerId.key, batch.unsaved);
  const events: ThreadEvent[] = [];
  const receipts: object[] = [];

  function judgeResend({ line, record }: ParsedLine): Verdict {
    const first = history.find(record.sequence);
    const isSame =
      first.line === line ||
      (settings.resendEquality === "value" &&
        isDeepStrictEqual(storedRecord(first.line), storedRecord(line)));
    if (!isSame) throw invalidRecord(`sequence ${record.sequence} was used for other content`);
    return hidden(first.disposition === "fenced" ? settings.fencedResend : "duplicate");
  }

  function judgeNew(record: DeltaRecord): Verdict {
    const { turnSequence } = record;
    const { turn } = producer;
    const isRefused = settings.refusedRecords.some(
      ({ sequence, externalId = producerId.externalId }) =>
        sequence === record.sequence && externalId === producerId.externalId,
    );
    if (isRefused) throw invalidRecord(`record ${record.sequence} is refused`);
    if (turnSequence == null || opensTurn(record)) return shown;
    if (turn?.sequence === turnSequence) {
      if (turn.status === "running") return shown;
      const closesLostTurn = turn.status === "superseded" && isState(record, "idle");
      return hidden(closesLostTurn ? settings.supersededIdle : "fenced");
    }
    if (opensTurn(storedRecord(history.find(turnSequence).line))) return hidden("fenced");
    if (settings.unopenedTurn !== "rejected") return hidden(settings.unopenedTurn);
    throw invalidRecord(`record ${record.sequence}: turn ${turnSequence} was never opened`);
  }

  function takeEffect(record: DeltaRecord): void {
    const { sequence, turnSequence, update } = record;
    if (opensTurn(record)) {
      events.push(...endTurn(state, "superseded"));
      producer.turn = { sequence, status: "running", user };
      events.push({ type: "turn", producer: producerId.key, ...producer.turn });
    } else if (isState(record, "idle") && turnSequence != null) {
      batch.beforeIdle(state);
      events.push(...endTurn(state, "finished", outcomeOf(update.stopReason)));
    } else if (update.sessionUpdate === "session_info_update" && update.title !== undefined) {
      state.title = update.title;
    }
  }

  function accept({ line, record }: ParsedLine): void {
    const { sequence } = record;
    if (sequence > producer.nextSequence) {
      const message = `expected sequence ${producer.nextSequence}, got ${sequence}`;
      throw new CommandError("sequence_gap", message);
    }
    const isNew = sequence === producer.nextSequence;
    const verdict = isNew ? judgeNew(record) : judgeResend({ line, record });
    const senderId = state.parent ? senderOf(record) : undefined;
    const sender = senderId && keyOf(producerId.source, senderId);
    const author = { producer: producerId.key, producerName, user, sender };
    const event = {
      type: "record",
      ...author,
      sequence,
      line,
      at: Date.now(),
      isResend: !isNew,
      ...verdict,
    } as const;
    events.push(event);
    if (isNew) {
      history.remember(event);
      state.producers[producerId.key] = producer;
      producer.nextSequence++;
    }
    if (verdict.shown) takeEffect(record);
    receipts.push({
      sequence,
      next_sequence: producer.nextSequence,
      duplicate: verdict.disposition === "duplicate",
      disposition: verdict.disposition,
      turn_sequence: record.turnSequence ?? null,
    });
  }

  try {
    for (const line of batch.lines) accept(parseRecord(line, settings));
    return { state, events, receipts, error: undefined };
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    events.push({ type: "rejection", code: error.failure.code, message: error.message });
    return { state, events, receipts, error };
  }
}
