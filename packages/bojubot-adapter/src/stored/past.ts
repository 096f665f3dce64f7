import type { HistoryEntry, HistoryOptions } from "@delta-bridge/acp-records";

/** A history whose end is fixed. It can be read at any time, any number of times. */
export type Past = (options: HistoryOptions) => AsyncIterable<HistoryEntry>;

export const NO_PAST: Past = async function* () {};

/** Marks the end of a history now. If that fails, the error waits for whoever reads it. */
export function fixPast<Mark>(
  mark: () => Mark,
  read: (mark: Mark, options: HistoryOptions) => AsyncIterable<HistoryEntry>,
): Past {
  try {
    const marked = mark();
    return (options) => read(marked, options);
  } catch (error) {
    const failure = error as Error;
    return () => ({ [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(failure) }) });
  }
}
