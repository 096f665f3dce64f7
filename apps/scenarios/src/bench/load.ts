import type { Benchmark } from "./benchmark.ts";

/** The files in `rows`, in the order of the report. */
export const BENCHMARKS = [
  ...["turn-overhead", "ui-stall", "latency", "drain", "enqueue", "stream", "spawns"],
  ...["snapshot", "export", "reopen", "bundle", "folder"],
];

export const loadBenchmark = async (file: string) =>
  ((await import(`./rows/${file}.ts`)) as { default: Benchmark }).default;
