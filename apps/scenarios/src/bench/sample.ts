import { readFileSync } from "node:fs";

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** How many milliseconds `work` takes. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * The median of each side, after a round that only warms up. The sides take turns, and so does
 * the one that goes first, so that a busy spell or a warm cache favours none.
 */
export async function interleave<Side extends string>(
  rounds: number,
  sides: Record<Side, () => Promise<number>>,
): Promise<Record<Side, number>> {
  const runs = Object.entries<() => Promise<number>>(sides).map(([side, run]) => ({
    side,
    run,
    samples: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { run, samples } of round % 2 ? runs.toReversed() : runs) {
      // So that no side pays for collecting the garbage of the one before.
      globalThis.gc?.();
      samples.push(await run());
    }
  }
  const medians = runs.map(({ side, samples }) => [side, median(samples.slice(1))]);
  return Object.fromEntries(medians) as Record<Side, number>;
}

/** Linux counts the time of children that have ended in hundredths of a second. */
function childrenMs(): number {
  const stat = readFileSync("/proc/self/stat", "utf8");
  const [user = NaN, system = NaN] =
    stat.split(") ").at(-1)?.split(" ").slice(13).map(Number) ?? [];
  return (user + system) * 10;
}

/** The milliseconds of CPU for one run of `work`, in all threads and children. It needs Linux. */
export async function cpuOf(work: () => Promise<unknown>, runs: number): Promise<number> {
  const [own, children] = [process.cpuUsage(), childrenMs()];
  for (let run = 0; run < runs; run++) await work();
  const { user, system } = process.cpuUsage(own);
  return ((user + system) / 1000 + childrenMs() - children) / runs;
}
