import { recordSchema, type Update } from "@delta-bridge/acp-records";
import type { Item, ProducerTurn, Receipt } from "@delta-bridge/delta-cli";
import type { OutboxRecord } from "@delta-bridge/outbox";
import type { Numbering } from "../record/numbering.ts";
import { asHistory, upToDate } from "../record/plans.ts";

export interface RescueOptions {
  numbering: Numbering;
  /** A turn that began before this record has been through a restart or a discard. */
  orphanedBefore: number;
  /** Our latest turn, as Delta had it when this run first asked. */
  turnAtStart: ProducerTurn | null | undefined;
  /** The thread as it is now. */
  readItems: () => Promise<readonly Item[]>;
}

const kindOf = ({ sessionUpdate }: Update) => sessionUpdate.replace("_update", "");

/** Whether an item shows this update, or a later one. A watch gives no id for a message. */
function shows(item: Item, update: Update): boolean {
  if (update.sessionUpdate === "tool_call_update") {
    if (item.kind !== "tool_call" || item.content.toolCallId !== update.toolCallId) return false;
    return update.status === "in_progress" || item.content.status === update.status;
  }
  if (!("messageId" in update) || item.kind !== update.sessionUpdate) return false;
  const text = update.content.map((block) => (block.type === "text" ? block.text : "")).join("");
  return item.content.text.startsWith(text);
}

/**
 * Delta ignores the rest of a turn whose process has died, or whose start was discarded. Nobody took
 * over, so we record that content again, outside the turn, before the outbox deletes it.
 */
export async function rescueFenced(
  records: OutboxRecord[],
  receipts: readonly Receipt[],
  { numbering, orphanedBefore, turnAtStart, readItems }: RescueOptions,
): Promise<void> {
  const { lostTurn, rescuedThrough = 0 } = numbering.progress;
  const afterBatch = (records.at(-1)?.sequence ?? 0) + 1;
  const content: Update[] = [];
  let items: readonly Item[] | undefined;

  for (const [index, { sequence, line }] of records.entries()) {
    const receipt = receipts[index];
    const turn = receipt?.turn_sequence ?? null;
    if (!receipt || turn === null || turn >= orphanedBefore || turn === lostTurn) continue;
    if (sequence <= rescuedThrough || receipt.disposition === "recorded") continue;
    const past = asHistory(recordSchema.parse(JSON.parse(line)).update, sequence);
    if (!past) continue;
    const update = upToDate(past, numbering.progress);

    // `duplicate` hides whether the lost receipt said `fenced`, so the thread has to tell.
    if (receipt.disposition === "duplicate") {
      if (turnAtStart?.sequence === turn && turnAtStart.status === "running") continue;
      items ??= await readItems();
      // The same words in a much older turn do not count. Each record makes one item at most.
      const since = Math.max(afterBatch, receipt.next_sequence) - turn;
      const recent = items.filter(({ kind }) => kind === kindOf(update)).slice(-since);
      if (recent.some((item) => shows(item, update))) continue;
    }
    content.push(update);
  }
  if (content.length > 0)
    await numbering.repeat(content, { rescuedThrough: receipts.at(-1)?.sequence });
}
