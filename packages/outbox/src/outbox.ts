import { Courier } from "./courier.ts";
import type { Delivery, Send } from "./delivery.ts";
import { closedError, fullError } from "./errors.ts";
import { Journal } from "./journal.ts";
import { settle, type OutboxOptions, type Settings } from "./options.ts";
import { Recovery } from "./recovery.ts";

/** A durable queue that numbers its records and delivers them in order. */
export interface Outbox {
  /** The number that the next appended line will get. */
  readonly nextSequence: number;
  /** How many numbered records have no receipt yet. */
  readonly unsent: number;
  /** A copy of the progress that was last appended, if any was. */
  readonly progress: unknown;
  readonly delivery: Delivery;
  /** Whether more than `maxUnsavedBytes` waits in memory. Then append only what is small and vital. */
  readonly isFull: boolean;

  /**
   * Numbers the lines before it returns, and resolves once they and the progress are durable.
   * If storage fails, it rejects and delivery pauses. The lines then keep their numbers and wait
   * in memory, so do not append them again. Only a refusal as `full` or `closed` numbers nothing.
   */
  append(entry: { lines: readonly string[]; progress?: unknown }): Promise<void>;
  /** Calls the listener whenever `delivery`, `unsent` or `isFull` changes, until the result is called. */
  subscribe(listener: () => void): () => void;
  /** Starts to deliver from an outbox that was opened without `send`. */
  deliverWith(send: Send): void;
  /** Ends a pause, or cuts a wait short. */
  retry(): void;
  /** Resolves once all is saved and delivered. Rejects with the error if delivery pauses. */
  drained(options?: { signal?: AbortSignal | undefined }): Promise<void>;
  /**
   * Aborts a send in flight and saves what is pending, or rejects as `unsaved`. Unsent records wait
   * for the next open.
   */
  close(): Promise<void>;
}

/** Opens the store and starts on whatever it still holds. One outbox may use a store at a time. */
export async function openOutbox(options: OutboxOptions): Promise<Outbox> {
  const settings = settle(options);
  return new OpenOutbox(new Journal(settings.store, await settings.store.open()), settings);
}

class OpenOutbox implements Outbox {
  readonly #journal: Journal;
  readonly #recovery: Recovery;
  readonly #courier: Courier;
  readonly #maxUnsavedBytes: number;
  readonly #listeners = new Set<() => void>();
  readonly #drainers = new Set<() => void>();
  #closing: Promise<void> | undefined;
  #isClosed = false;

  constructor(journal: Journal, settings: Settings) {
    this.#journal = journal;
    this.#maxUnsavedBytes = settings.maxUnsavedBytes;
    this.#recovery = new Recovery(settings, {
      check: () => journal.nextBatch(1),
      onChange: () => {
        // Even while the receiver is waited for, what is in memory belongs on disk.
        if (!this.#recovery.fault) this.#save().catch(() => undefined);
        this.#courier.wake();
      },
    });
    this.#courier = new Courier(journal, this.#recovery, settings, () => this.#notify());
    if (settings.send) this.#courier.deliverWith(settings.send);
  }

  get nextSequence() {
    return this.#journal.nextSequence;
  }

  get unsent() {
    return this.#journal.unsent;
  }

  get progress() {
    return this.#journal.progress;
  }

  get delivery() {
    return this.#courier.delivery;
  }

  get isFull() {
    return this.#journal.unsavedBytes > this.#maxUnsavedBytes;
  }

  async append({ lines, progress }: { lines: readonly string[]; progress?: unknown }) {
    if (this.#isClosed) throw closedError();
    const { unsavedBytes } = this.#journal;
    if (unsavedBytes > 2 * this.#maxUnsavedBytes) {
      throw fullError(unsavedBytes, this.#recovery.fault?.error);
    }
    this.#journal.add(lines, progress);
    const saved = this.#save();
    if (lines.length > 0) this.#courier.wake();
    await saved;
  }

  subscribe(listener: () => void) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  deliverWith(send: Send) {
    this.#courier.deliverWith(send);
  }

  retry() {
    this.#courier.retry();
    this.#recovery.retry();
  }

  async drained({ signal }: { signal?: AbortSignal | undefined } = {}) {
    for (;;) {
      signal?.throwIfAborted();
      const { delivery } = this;
      if (delivery.kind === "paused") throw delivery.error;
      if (delivery.kind !== "idle") await this.#nextChange(signal);
      else if (this.#journal.hasUnsaved) await this.#save();
      else return;
    }
  }

  close() {
    return (this.#closing ??= this.#close());
  }

  async #close() {
    this.#listeners.clear();
    this.#recovery.stop();
    // Appending stays possible until the last send has ended, since it may append.
    await this.#courier.stop(closedError());
    this.#isClosed = true;
    const { fault } = this.#recovery;
    await this.#journal.close(fault?.resumes === false ? fault.error : undefined);
  }

  async #save() {
    const wasFull = this.isFull;
    await this.#recovery.guard(() => this.#journal.save());
    if (this.isFull !== wasFull) this.#notify();
  }

  #nextChange(signal: AbortSignal | undefined) {
    return new Promise<void>((resolve) => {
      const wake = () => {
        this.#drainers.delete(wake);
        signal?.removeEventListener("abort", wake);
        resolve();
      };
      this.#drainers.add(wake);
      signal?.addEventListener("abort", wake);
    });
  }

  #notify() {
    for (const listener of [...this.#drainers, ...this.#listeners]) {
      try {
        listener();
      } catch {
        // A listener that throws must not stop delivery or the other listeners.
      }
    }
  }
}
