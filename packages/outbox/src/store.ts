export interface OutboxRecord {
  sequence: number;
  line: string;
}

export interface StoredState {
  /** 1 in a new store. */
  nextSequence: number;
  /** Every record up to this number has been delivered. 0 in a new store. */
  acknowledged: number;
  /** JSON text. */
  progress: string | undefined;
}

export interface Transaction {
  /** In order and without gaps. */
  records: OutboxRecord[];
  /** Records up to this number may be deleted. */
  acknowledged: number;
  /** Replaces the stored progress, unless it is undefined. */
  progress: string | undefined;
}

/** Where an outbox keeps its records. The outbox makes one call at a time, `open` first. */
export interface OutboxStore {
  open(): Promise<StoredState>;
  /**
   * Saves all of it or none, and resolves once it would survive a power cut. After a failure the
   * same records are offered again: those that were saved after all must not be saved twice.
   */
  commit(transaction: Transaction): Promise<void>;
  /** The oldest undelivered records that fit, by `sizeOf`. The first is given even if it does not. */
  read(maxBytes: number): Promise<OutboxRecord[]>;
  close(): Promise<void>;
}

/** The bytes that a record takes when sent: its line in UTF-8, and a line feed. */
export const sizeOf = (record: OutboxRecord): number => Buffer.byteLength(record.line) + 1;
