import type { Pause } from "./delivery.ts";
import { asError, OutboxError } from "./errors.ts";
import type { Settings } from "./options.ts";
import { backoffMs } from "./pacing.ts";

export interface RecoveryHooks {
  /** Does what the store failed to do. */
  check: () => Promise<unknown>;
  /** Hears that a fault began, changed or ended. */
  onChange: () => void;
}

/**
 * Knows whether the store is failing, and tries it again until it works. This is kept apart from
 * delivery, so that a disk which recovers ends neither the receiver's pause nor its wait.
 */
export class Recovery {
  readonly #settings: Settings;
  readonly #hooks: RecoveryHooks;
  #fault: Pause | undefined;
  #failures = 0;
  #waiting: AbortController | undefined;
  #isStopped = false;

  constructor(settings: Settings, hooks: RecoveryHooks) {
    this.#settings = settings;
    this.#hooks = hooks;
  }

  get fault(): Pause | undefined {
    return this.#fault;
  }

  /** Calls the store, unless it is failing: each attempt would write all that is unsaved. */
  guard<Result>(call: () => Promise<Result>): Promise<Result> {
    if (this.#fault) return Promise.reject(this.#fault.error);
    const result = call();
    result.catch((error: unknown) => {
      if (!this.#fault) this.#fail(error);
    });
    return result;
  }

  /** Forgets the fault, so that the next call reaches the store. */
  retry(): void {
    if (!this.#fault || this.#isStopped) return;
    this.#clear();
  }

  stop(): void {
    this.#isStopped = true;
    this.#waiting?.abort();
  }

  #fail(thrown: unknown): void {
    // An `OutboxError` means that the data is bad. Any other error is the system's, and may pass.
    const resumes = !(thrown instanceof OutboxError);
    this.#fault = { kind: "paused", error: asError(thrown), resumes };
    if (resumes && !this.#isStopped) void this.#checkLater();
    this.#hooks.onChange();
  }

  /** The pause lasts through the attempt, so that a disk which stays full does not flicker. */
  async #checkLater(): Promise<void> {
    const { signal } = (this.#waiting = new AbortController());
    try {
      await this.#settings.clock.sleep(backoffMs(++this.#failures, this.#settings), signal);
      signal.throwIfAborted();
      await this.#hooks.check();
      if (!signal.aborted) this.#clear();
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  #clear(): void {
    this.#waiting?.abort();
    this.#fault = undefined;
    this.#failures = 0;
    this.#hooks.onChange();
  }
}
