import { isDeepStrictEqual } from "node:util";

/**
 * A value that notifies listeners when it really changes. A listener's error goes to `onError`, not
 * to the caller of `set`.
 */
export function createObservable<T>(initial: T, onError: (error: unknown) => void) {
  const listeners = new Set<(value: T) => void>();
  let value = initial;
  return {
    get: () => value,
    set(next: T) {
      if (isDeepStrictEqual(value, next)) return;
      value = next;
      for (const listener of [...listeners]) {
        try {
          listener(value);
        } catch (error) {
          onError(error);
        }
      }
    },
    subscribe: (listener: (value: T) => void) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
