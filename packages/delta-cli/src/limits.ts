import { DeltaCliError } from "./error.ts";

const Mi = 2 ** 20;

/** The most that is read from Delta. Lengths are in UTF-16 code units. */
export const LIMITS = {
  /**
   * Four times Delta's limit on a record, since one frame can merge several records of a tool call.
   */
  lineLength: 64 * Mi,
  /** Objects and arrays inside one another, in one line. */
  nesting: 512,
  /** Array elements and object fields, in one line. */
  values: 1_000_000,
  /** One item, with all the text that was appended to it. */
  itemLength: 64 * Mi,
  /** All the items, comments and children of a watch. */
  threadLength: 1024 * Mi,
  items: 200_000,
  comments: 100_000,
  children: 10_000,
} as const;

/**
 * The limits that cause an error. An item over `itemLength` is replaced by a placeholder instead.
 */
export type Limit = Exclude<keyof typeof LIMITS, "itemLength">;

const excesses: Record<Limit, (limit: number) => string> = {
  lineLength: (limit) => `a line longer than ${limit / Mi} MiB`,
  nesting: (limit) => `data nested more than ${limit} levels deep`,
  values: (limit) => `a line with more than ${limit} values`,
  threadLength: (limit) => `a thread larger than ${limit / Mi} MiB`,
  items: (limit) => `a thread with more than ${limit} items`,
  comments: (limit) => `a thread with more than ${limit} comments`,
  children: (limit) => `a thread with more than ${limit} children`,
};

/** The error is not retryable, since asking again would bring the same answer. */
export function limitExceeded(limit: Limit): DeltaCliError {
  const message = `Delta sent ${excesses[limit](LIMITS[limit])}, which is too much to read`;
  return new DeltaCliError(message, { code: "limit_exceeded" });
}

export function requireWithin(limit: Limit, amount: number): void {
  if (amount > LIMITS[limit]) throw limitExceeded(limit);
}
