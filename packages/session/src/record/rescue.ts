import { recordSchema } from "@delta-bridge/acp-records";
import type { ProducerTurn, Receipt } from "@delta-bridge/delta-cli";
import type { OutboxRecord } from "@delta-bridge/outbox";
import type { Journal } from "./journal.ts";

export interface RescueOptions {
  journal: Journal;
  /** The first number that was free when the outbox opened. */
  firstNewSequence: number;
  /** Our latest turn, as Delta had it when this run first asked. */
  turnAtStart: ProducerTurn | null | undefined;
}

/**
 * Delta ends the turn of a process that has died, and then fences what that process had saved.
 * Nobody took over, so the content is recorded again as history, before its receipt lets it go.
 */
export async function rescueFenced(
  records: OutboxRecord[],
  receipts: readonly Receipt[],
  { journal, firstNewSequence, turnAtStart }: RescueOptions,
): Promise<void> {
  const { crashedTurn, lostTurn, rescuedThrough = 0 } = journal.progress;
  // The dying process may have sent a record and never read that it was fenced. Its id is the
  // same the second time, so at worst an item is replaced by itself.
  const isInDoubt = (turn: number) =>
    turn === crashedTurn && (turnAtStart?.sequence !== turn || turnAtStart.status !== "running");

  const fenced = records.filter(({ sequence }, index) => {
    const { disposition, turn_sequence: turn = null } = receipts[index] ?? {};
    if (turn === null || turn >= firstNewSequence || turn === lostTurn) return false;
    if (sequence <= rescuedThrough) return false;
    return disposition === "fenced" || (disposition === "duplicate" && isInDoubt(turn));
  });
  const last = fenced.at(-1);
  if (!last) return;
  const updates = fenced.map(({ line }) => recordSchema.parse(JSON.parse(line)).update);
  const content = updates.filter(({ sessionUpdate }) => sessionUpdate !== "state_update");
  await journal.repeat(content, { rescuedThrough: last.sequence });
}
