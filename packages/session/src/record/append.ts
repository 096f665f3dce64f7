import { DeltaCliError, type DeltaCli } from "@delta-bridge/delta-cli";
import type { Delivered, Destination } from "./destination.ts";

/** The next turn's records wait behind a batch, so a server that is silent gets little time. */
const SERVER_PATIENCE_MS = 10_000;

export interface Batch {
  thread: string;
  lines: string[];
  /** No record waits behind it, and no turn is open that would add one. */
  isLast: boolean;
  signal: AbortSignal;
}

/** Whether a failure leaves nothing to act on, and no wait to keep, before asking again. */
const mayAskAgain = (error: unknown) =>
  error instanceof DeltaCliError &&
  error.retryable &&
  error.retryAfterMs === undefined &&
  error.receipts.length === 0;

/**
 * Appends a batch. Where either receipt will do, the last batch asks for the server's: that proves
 * all before it to be uploaded, which would otherwise take another process to find out.
 */
export async function appendBatch(delta: DeltaCli, destination: Destination, batch: Batch) {
  const { producer, producerName } = destination;
  const { thread, lines, isLast, signal } = batch;

  async function append(acknowledge: Delivered["acknowledged"], timeoutMs?: number) {
    const options = { ...producer, producerName, acknowledge, timeoutMs, signal };
    const receipts = await delta.append(thread, lines, options);
    destination.onDelivered({ externalId: producer.externalId, acknowledged: acknowledge });
    return receipts;
  }

  const choice = destination.receipts();
  if (choice !== "either") return append(choice);
  if (!isLast) return append("local");
  return append("server", SERVER_PATIENCE_MS).catch((error: unknown) => {
    if (!mayAskAgain(error)) throw error;
    return append("local");
  });
}
