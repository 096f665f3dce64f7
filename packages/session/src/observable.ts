import { isDeepStrictEqual } from "node:util";

/** A value with listeners, which hear only of real changes and cannot break the one who sets it. */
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
