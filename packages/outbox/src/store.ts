/** A line and its number. Neither ever changes. */
export interface OutboxRecord {
  sequence: number;
  line: string;
}

/** What a store holds when it is opened. */
export interface StoredState {
  /** 1 in a new store. */
  nextSequence: number;
  /** Every record up to this number has been delivered. 0 in a new store. */
  acknowledged: number;
  /** JSON text. */
  progress: string | undefined;
}

/** What a store saves together or not at all. */
export interface Transaction {
  /** In order and without gaps. */
  records: OutboxRecord[];
  /** Records up to this number may be deleted. */
  acknowledged: number;
  /** Replaces the stored progress, unless it is undefined. */
  progress: string | undefined;
}

/**
 * Where an outbox keeps its records. The outbox makes one call at a time, `open` first. A store
 * throws an `OutboxError` for a fault that will last. After any other error it is called again.
 */
export interface OutboxStore {
  /** With `readOnly` nothing is made or repaired, and a store that does not exist is empty. */
  open(options?: { readOnly?: boolean }): Promise<StoredState>;
  /**
   * Saves all of it or none, and resolves once it would survive a power cut. After a failure the
   * same records are offered again: those that were saved after all must not be saved twice.
   */
  commit(transaction: Transaction): Promise<void>;
  /**
   * The oldest undelivered records that fit, by `sizeOf`. The first is given even if it does not.
   * Those numbered up to `after` are passed over.
   */
  read(maxBytes: number, after?: number): Promise<OutboxRecord[]>;
  close(): Promise<void>;
}

/** The bytes that a record takes when sent: its line in UTF-8, and a line feed. */
export const sizeOf = (record: OutboxRecord): number => Buffer.byteLength(record.line) + 1;

export const emptyState: StoredState = Object.freeze({
  nextSequence: 1,
  acknowledged: 0,
  progress: undefined,
});

/**
 * The state after a transaction, and those of its records that are new. Undefined if the caller
 * knows of records that the store does not, as when its file has been replaced.
 */
export function advance(before: StoredState, transaction: Transaction) {
  const { records, acknowledged, progress = before.progress } = transaction;
  const fresh = records.filter(({ sequence }) => sequence >= before.nextSequence);
  const nextSequence = before.nextSequence + fresh.length;
  if (Math.max(acknowledged, fresh.at(-1)?.sequence ?? 0) >= nextSequence) return undefined;
  return { fresh, state: { nextSequence, acknowledged, progress } };
}

/** The first records that fit, and always one. */
export async function takeBatch(
  records: AsyncIterable<OutboxRecord> | Iterable<OutboxRecord>,
  maxBytes: number,
): Promise<OutboxRecord[]> {
  const batch: OutboxRecord[] = [];
  let bytes = 0;
  for await (const { sequence, line } of records) {
    bytes += sizeOf({ sequence, line });
    if (bytes > maxBytes && batch.length > 0) break;
    batch.push({ sequence, line });
  }
  return batch;
}
