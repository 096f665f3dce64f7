import { OutboxError, unsavedError } from "./errors.ts";
import { sizeOf, type OutboxRecord, type OutboxStore, type StoredState } from "./store.ts";

/**
 * Numbers records at once and saves them in groups: whatever arrives during one commit shares the
 * next. What a commit fails to save stays here for the one after.
 */
export class Journal {
  readonly #store: OutboxStore;
  #nextSequence: number;
  #acknowledged: number;
  #progress: string | undefined;
  #unsavedRecords: OutboxRecord[] = [];
  #unsavedBytes = 0;
  #saved: Pick<StoredState, "acknowledged" | "progress">;
  #lastCall: Promise<unknown> = Promise.resolve();
  #nextCommit: Promise<void> | undefined;

  constructor(store: OutboxStore, state: StoredState) {
    this.#store = store;
    this.#nextSequence = state.nextSequence;
    this.#acknowledged = state.acknowledged;
    this.#progress = state.progress;
    this.#saved = state;
  }

  get nextSequence(): number {
    return this.#nextSequence;
  }

  get unsent(): number {
    return this.#nextSequence - 1 - this.#acknowledged;
  }

  get progress(): unknown {
    return this.#progress === undefined ? undefined : (JSON.parse(this.#progress) as unknown);
  }

  get unsavedBytes(): number {
    return this.#unsavedBytes;
  }

  get hasUnsaved(): boolean {
    const { acknowledged, progress } = this.#saved;
    const hasRecords = this.#unsavedRecords.length > 0;
    return hasRecords || acknowledged !== this.#acknowledged || progress !== this.#progress;
  }

  add(lines: readonly string[], progress: unknown): void {
    // First, so that progress which is not JSON throws before a number is used.
    if (progress !== undefined) this.#progress = JSON.stringify(progress);
    for (const line of lines) {
      const record = { sequence: this.#nextSequence++, line };
      this.#unsavedRecords.push(record);
      this.#unsavedBytes += sizeOf(record);
    }
  }

  acknowledge(count: number): void {
    this.#acknowledged += count;
  }

  /** Resolves once all that came before this call is durable. */
  save(): Promise<void> {
    return (this.#nextCommit ??= this.#inTurn(() => {
      this.#nextCommit = undefined;
      return this.#commit();
    }));
  }

  /** The oldest unsent records, made durable first. */
  nextBatch(maxBytes: number): Promise<OutboxRecord[]> {
    return this.#inTurn(async () => {
      const isEmpty = this.unsent === 0;
      const expected = this.#acknowledged + 1;
      await this.#commit();
      if (isEmpty) return [];
      const batch = await this.#store.read(maxBytes);
      if (batch[0]?.sequence === expected) return batch;
      throw new OutboxError(`The store has lost record ${expected}.`, { code: "damaged" });
    });
  }

  /** Saves what it can, unless the store is known to have a lasting fault. */
  close(lastingFault: Error | undefined): Promise<void> {
    return this.#inTurn(async () => {
      try {
        if (lastingFault && this.hasUnsaved) throw lastingFault;
        await this.#commit();
      } catch (error) {
        await this.#store.close().catch(() => undefined);
        throw unsavedError(this.#unsavedRecords.length, error);
      }
      await this.#store.close();
    });
  }

  async #commit(): Promise<void> {
    if (!this.hasUnsaved) return;
    const records = [...this.#unsavedRecords];
    const bytes = this.#unsavedBytes;
    const acknowledged = this.#acknowledged;
    const latest = this.#progress;
    const progress = latest === this.#saved.progress ? undefined : latest;

    try {
      await this.#store.commit({ records, acknowledged, progress });
    } catch (error) {
      // The stored progress may or may not have been replaced.
      this.#saved = { ...this.#saved, progress: undefined };
      throw error;
    }
    this.#unsavedRecords.splice(0, records.length);
    this.#unsavedBytes -= bytes;
    this.#saved = { acknowledged, progress: latest };
  }

  #inTurn<Result>(call: () => Promise<Result>): Promise<Result> {
    const result = this.#lastCall.then(call);
    this.#lastCall = result.catch(() => undefined);
    return result;
  }
}
