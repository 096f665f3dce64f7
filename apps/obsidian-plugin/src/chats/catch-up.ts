import { backoffMs } from "@delta-bridge/outbox";
import type { DeviceThread, Problem } from "@delta-bridge/session";
import { hasPending } from "./state.ts";

const BACKOFF = { firstRetryMs: 5000, maxRetryMs: 15 * 60_000 };

interface CatchUpOptions {
  deliver(signal: AbortSignal): Promise<DeviceThread[]>;
  /** Calls back after a while, unless the returned function is called first. */
  later(callback: () => void, delayMs: number): () => void;
}

/** A thread whose state cannot be read has no count, and waiting would not cure it. */
const isLeft = ({ thread, unsent, problem }: DeviceThread) =>
  hasPending(thread) || (unsent !== null && (unsent > 0 || problem !== null));

/** Delivers what closed chats left unsent or pending. While nothing is left, it does nothing. */
export class CatchUp {
  readonly #options: CatchUpOptions;
  #round: { stop: AbortController; done: Promise<void> } | undefined;
  #cancelWait: (() => void) | undefined;
  #failures = 0;
  #threads: DeviceThread[] = [];
  #isWanted = false;
  #givingWay = 0;
  #isClosed = false;

  constructor(options: CatchUpOptions) {
    this.#options = options;
  }

  /** Why the last round could not finish a listed thread, if it could not. */
  problemOf(id: string): Problem | null {
    return this.#threads.find((thread) => thread.id === id)?.problem ?? null;
  }

  /** Looks for what is left as soon as it can. */
  wake(): void {
    this.#failures = 0;
    this.#want();
  }

  /**
   * Lets go of every thread until `work` has settled, since delivery holds a thread's lock. `work`
   * starts at once, and gets a promise of the moment when the locks are free.
   */
  async giveWay<T>(work: (free: Promise<void>) => Promise<T>): Promise<T> {
    this.#givingWay++;
    try {
      return await work(this.#stop());
    } finally {
      this.#givingWay--;
      this.#begin();
    }
  }

  /** Stops for good. Resolves once its processes are gone. */
  close(): Promise<void> {
    this.#isClosed = true;
    this.#cancelWait?.();
    return this.#stop();
  }

  async #stop(): Promise<void> {
    this.#round?.stop.abort();
    await this.#round?.done;
  }

  #want(): void {
    this.#isWanted = true;
    this.#begin();
  }

  #begin(): void {
    if (!this.#isWanted || this.#round || this.#givingWay > 0 || this.#isClosed) return;
    this.#isWanted = false;
    this.#cancelWait?.();
    const stop = new AbortController();
    const done = this.#deliver(stop.signal).finally(() => {
      this.#round = undefined;
      this.#begin();
    });
    this.#round = { stop, done };
  }

  async #deliver(signal: AbortSignal): Promise<void> {
    const threads = await this.#options.deliver(signal).catch((error: unknown) => {
      if (!signal.aborted) console.error("Delta Bridge could not look for unsent records.", error);
    });
    if (signal.aborted) {
      this.#isWanted = true;
      return;
    }
    this.#threads = threads ?? [];
    if (threads && !threads.some(isLeft)) return;
    this.#cancelWait = this.#options.later(
      () => this.#want(),
      backoffMs(++this.#failures, BACKOFF),
    );
  }
}
