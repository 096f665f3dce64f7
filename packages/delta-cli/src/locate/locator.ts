import { onAbort } from "../process/deadline.ts";
import type { FindOptions } from "../types/options.ts";
import { search, type FoundDelta } from "./find.ts";

export interface Locator {
  locate(signal: AbortSignal): Promise<FoundDelta>;
  /** Makes the next call search again. */
  forget(): void;
}

interface Lookup {
  result: Promise<FoundDelta>;
  controller: AbortController;
  waiting: number;
}

/**
 * Shares one search among all callers and remembers only success. A caller who gives up does not
 * spoil it for the others, and the last to give up stops it.
 */
export function createLocator(options: FindOptions): Locator {
  let found: FoundDelta | undefined;
  let pending: Lookup | undefined;

  function begin(): Lookup {
    const controller = new AbortController();
    return { result: search(options, controller.signal), controller, waiting: 0 };
  }

  async function locate(signal: AbortSignal): Promise<FoundDelta> {
    signal.throwIfAborted();
    if (found) return found;
    const lookup = (pending ??= begin());
    const { promise: abandoned, reject } = Promise.withResolvers<never>();
    const stopListening = onAbort(signal, () => reject(signal.reason));
    lookup.waiting++;
    try {
      found = await Promise.race([lookup.result, abandoned]);
      return found;
    } finally {
      stopListening();
      if (--lookup.waiting === 0) {
        pending = undefined;
        lookup.controller.abort();
        await Promise.allSettled([lookup.result]);
      }
    }
  }

  return { locate, forget: () => (found = undefined) };
}
