import type { Delivery, Send } from "./delivery.ts";
import { asError } from "./errors.ts";
import type { Journal } from "./journal.ts";
import type { Settings } from "./options.ts";
import { nextStep, type Pace } from "./pacing.ts";
import type { Recovery } from "./recovery.ts";

/** The delivery loop. It runs while there are unsent records and the store works. */
export class Courier {
  #delivery: Delivery = { kind: "held" };
  #send: Send | undefined;
  readonly #journal: Journal;
  readonly #recovery: Recovery;
  readonly #settings: Settings;
  readonly #onChange: () => void;
  readonly #stopping = new AbortController();
  #waiting: AbortController | undefined;
  #loop: Promise<void> | undefined;
  #pace: Pace;

  constructor(journal: Journal, recovery: Recovery, settings: Settings, onChange: () => void) {
    this.#recovery = recovery;
    this.#journal = journal;
    this.#settings = settings;
    this.#onChange = onChange;
    this.#pace = this.#fullPace();
  }

  /** If both the receiver and the store have paused, shows the receiver's pause, which lasts longer. */
  get delivery(): Delivery {
    if (this.#is("paused")) return this.#delivery;
    return this.#recovery.fault ?? this.#delivery;
  }

  deliverWith(send: Send): void {
    this.#send = send;
    if (!this.#is("held")) return;
    this.#delivery = { kind: "idle" };
    if (this.#journal.unsent > 0) this.wake();
    else this.#onChange();
  }

  /** To be called whenever the number of unsent records has grown, or the store's fault has changed. */
  wake(): void {
    if (this.#is("idle") && !this.#recovery.fault) this.#start();
    else this.#onChange();
  }

  retry(): void {
    if (!this.#is("waiting") && !this.#is("paused")) return;
    this.#pace = { ...this.#pace, failures: 0 };
    this.#waiting?.abort();
    this.#start();
  }

  /** Resolves once a send in flight has ended, and its receipts have been counted. */
  async stop(reason: Error): Promise<void> {
    this.#stopping.abort(reason);
    this.#pause(reason);
    await this.#loop;
  }

  /** The first cause is the one that is kept. */
  #pause(error: Error): void {
    if (this.#is("paused")) return;
    this.#waiting?.abort();
    this.#become({ kind: "paused", error, resumes: false });
  }

  #start(): void {
    if (this.#stopping.signal.aborted) return;
    this.#loop ??= this.#run();
    this.#become({ kind: "sending" });
  }

  async #run(): Promise<void> {
    do {
      try {
        await this.#save();
        while (this.#isSending() && this.#journal.unsent > 0) await this.#sendBatch();
      } catch (error) {
        // A send that appends may pass on the store's fault, which has a pause of its own.
        if (error !== this.#recovery.fault?.error) this.#pause(asError(error));
      }
      // A listener may have answered that pause with a retry.
    } while (this.#isSending() && (this.#journal.unsent > 0 || this.#journal.hasUnsaved));

    this.#loop = undefined;
    if (!this.#is("sending")) return;
    if (this.#journal.unsent === 0) this.#pace = this.#fullPace();
    this.#become({ kind: "idle" });
  }

  async #sendBatch(): Promise<void> {
    const batch = await this.#useStore(() => this.#journal.nextBatch(this.#pace.batchBytes));
    if (!batch || !this.#send || !this.#isSending()) return;

    const result = await this.#send([...batch], this.#stopping.signal);
    const { acknowledged } = result;
    if (!Number.isInteger(acknowledged) || acknowledged < 0 || acknowledged > batch.length) {
      throw new RangeError(`acknowledged must be from 0 to ${batch.length}; got ${acknowledged}`);
    }
    if (acknowledged > 0) {
      this.#journal.acknowledge(acknowledged);
      this.#onChange();
      await this.#save();
    }

    const { step, pace } = nextStep({ batch, result, pace: this.#pace }, this.#settings);
    this.#pace = pace;
    if (step.kind === "pause") this.#pause(step.error);
    if (step.kind === "wait" && this.#journal.unsent > 0) await this.#wait(step);
  }

  async #wait({ delayMs, error }: { delayMs: number; error: Error }): Promise<void> {
    if (!this.#is("sending")) return;
    const { clock } = this.#settings;
    const { signal } = (this.#waiting = new AbortController());
    const untilMs = clock.now() + delayMs;
    // Begun before listeners hear of it, so that one of them can cut it short.
    const sleep = clock.sleep(delayMs, signal);
    this.#become({ kind: "waiting", untilMs, error });
    await sleep.catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    if (this.#is("waiting")) this.#become({ kind: "sending" });
  }

  #save(): Promise<void> {
    return this.#useStore(() => this.#journal.save());
  }

  /** Undefined if the store fails, which is for the recovery to report and to mend. */
  #useStore<Result>(call: () => Promise<Result>): Promise<Result | undefined> {
    return this.#recovery.guard(call).catch(() => undefined);
  }

  #is(kind: Delivery["kind"]): boolean {
    return this.#delivery.kind === kind;
  }

  #isSending(): boolean {
    return this.delivery.kind === "sending";
  }

  #fullPace(): Pace {
    return { batchBytes: this.#settings.maxBatchBytes, failures: 0 };
  }

  #become(delivery: Delivery): void {
    this.#delivery = delivery;
    this.#onChange();
  }
}
