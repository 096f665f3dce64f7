import type { Delivery } from "./delivery.ts";
import { asError } from "./errors.ts";
import type { Journal } from "./journal.ts";
import type { Settings } from "./options.ts";
import { nextStep, type Pace } from "./pacing.ts";

/** The delivery loop. It runs while there are unsent records, and holds nothing otherwise. */
export class Courier {
  #delivery: Delivery = { kind: "idle" };
  readonly #journal: Journal;
  readonly #settings: Settings;
  readonly #onChange: () => void;
  readonly #stopping = new AbortController();
  #waiting: AbortController | undefined;
  #loop: Promise<void> | undefined;
  #pace: Pace;

  constructor(journal: Journal, settings: Settings, onChange: () => void) {
    this.#journal = journal;
    this.#settings = settings;
    this.#onChange = onChange;
    this.#pace = this.#fullPace();
  }

  get delivery(): Delivery {
    return this.#delivery;
  }

  /** To be called whenever the number of unsent records has grown. */
  wake(): void {
    if (this.#delivery.kind === "idle") this.#start();
    else this.#onChange();
  }

  retry(): void {
    if (this.#delivery.kind === "idle" || this.#delivery.kind === "sending") return;
    this.#pace = { ...this.#pace, failures: 0 };
    this.#waiting?.abort();
    this.#start();
  }

  /** The first cause is the one that is kept. */
  pause(error: Error): void {
    if (this.#delivery.kind === "paused") return;
    this.#waiting?.abort();
    this.#become({ kind: "paused", error });
  }

  /** Resolves once a send in flight has ended, and its receipts have been counted. */
  async stop(reason: Error): Promise<void> {
    this.#stopping.abort(reason);
    this.pause(reason);
    await this.#loop;
  }

  #start(): void {
    if (this.#stopping.signal.aborted) return;
    this.#loop ??= this.#run();
    this.#become({ kind: "sending" });
  }

  async #run(): Promise<void> {
    do {
      try {
        await this.#journal.save();
        while (this.#isSending() && this.#journal.unsent > 0) await this.#sendBatch();
      } catch (error) {
        this.pause(asError(error));
      }
      // A listener may have answered that pause with a retry.
    } while (this.#isSending() && (this.#journal.unsent > 0 || this.#journal.hasUnsaved));

    this.#loop = undefined;
    if (!this.#isSending()) return;
    this.#pace = this.#fullPace();
    this.#become({ kind: "idle" });
  }

  async #sendBatch(): Promise<void> {
    const batch = await this.#journal.nextBatch(this.#pace.batchBytes);
    if (!this.#isSending()) return;

    const result = await this.#settings.send([...batch], this.#stopping.signal);
    const { acknowledged } = result;
    if (!Number.isInteger(acknowledged) || acknowledged < 0 || acknowledged > batch.length) {
      throw new RangeError(`acknowledged must be from 0 to ${batch.length}; got ${acknowledged}`);
    }
    if (acknowledged > 0) {
      this.#journal.acknowledge(acknowledged);
      this.#onChange();
      await this.#journal.save();
    }

    const { step, pace } = nextStep({ batch, result, pace: this.#pace }, this.#settings);
    this.#pace = pace;
    if (step.kind === "pause") this.pause(step.error);
    if (step.kind === "wait" && this.#journal.unsent > 0) await this.#wait(step);
  }

  async #wait({ delayMs, error }: { delayMs: number; error: Error }): Promise<void> {
    if (!this.#isSending()) return;
    const { clock } = this.#settings;
    const { signal } = (this.#waiting = new AbortController());
    const untilMs = clock.now() + delayMs;
    // Begun before listeners hear of it, so that one of them can cut it short.
    const sleep = clock.sleep(delayMs, signal);
    this.#become({ kind: "waiting", untilMs, error });
    await sleep.catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    if (this.#delivery.kind === "waiting") this.#become({ kind: "sending" });
  }

  #isSending(): boolean {
    return this.#delivery.kind === "sending";
  }

  #fullPace(): Pace {
    return { batchBytes: this.#settings.maxBatchBytes, failures: 0 };
  }

  #become(delivery: Delivery): void {
    this.#delivery = delivery;
    this.#onChange();
  }
}
