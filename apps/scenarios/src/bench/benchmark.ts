/** The outcome of one row. */
export interface Result {
  value: number;
  /** The measurements behind the value, such as `12 ms ÷ 10 ms`. */
  detail: string;
  /** A further condition of the row that does not hold, which makes it a miss. */
  fault?: string | undefined;
}

/** Rows that come from the same measurements. */
export interface Benchmark<Name extends string = string> {
  /** The highest value that meets each row's target. Null for a row that is only information. */
  targets: Record<Name, number | null>;
  /** Throws, with the cause and the cure, if these rows cannot run on this computer. */
  checkNeeds?(): void;
  /** Runs in a process of its own, with an empty folder on the real disk. */
  measure(directory: string): Promise<Record<Name, Result>>;
}

export const defineBenchmark = <Name extends string>(benchmark: Benchmark<Name>) => benchmark;

const digits = new Intl.NumberFormat("en", { maximumSignificantDigits: 4 });

export const ratio = (ours: number, baseline: number, unit = "ms"): Result => ({
  value: ours / baseline,
  detail: `${digits.format(ours)} ${unit} ÷ ${digits.format(baseline)} ${unit}`,
});

/** The worst result of a row that is measured in several ways. Its detail lists them all. */
export function worstOf(ways: Record<string, Result>): Result {
  const results = Object.entries(ways);
  return {
    value: Math.max(...results.map(([, { value }]) => value)),
    detail: results.map(([way, { detail }]) => `${way}: ${detail}`).join("; "),
  };
}
