export type OnError = (error: unknown) => void;

/** Wraps a function that BojuBot will call. An error thrown into BojuBot leaves its panel stuck. */
export function guarded<Args extends unknown[]>(
  run: (...args: Args) => void,
  onError: OnError,
): (...args: Args) => void {
  return (...args) => {
    try {
      run(...args);
    } catch (error) {
      try {
        onError(error);
      } catch {
        // The error handler itself has failed, so there is nowhere to report this.
      }
    }
  };
}

/** Listeners that cannot harm the caller or each other. */
export class Listeners<Value> {
  readonly #listeners = new Set<(value: Value) => void>();
  readonly #onError: OnError;

  constructor(onError: OnError) {
    this.#onError = onError;
  }

  get isEmpty(): boolean {
    return this.#listeners.size === 0;
  }

  add(listener: (value: Value) => void, replay: Value[] = []): () => void {
    const safe = guarded(listener, this.#onError);
    for (const value of replay) safe(value);
    this.#listeners.add(safe);
    return () => void this.#listeners.delete(safe);
  }

  emit(value: Value): void {
    // A listener that is added during this loop has already got the value in its replay.
    for (const listener of [...this.#listeners]) {
      if (this.#listeners.has(listener)) listener(value);
    }
  }
}
