import type { Benchmark } from "./benchmark.ts";

/** In the order of the report. Each loads on demand, so that a worker holds only its own. */
const ROWS: Record<string, () => Promise<{ default: Benchmark }>> = {
  "turn-overhead": () => import("./rows/turn-overhead.ts"),
  "ui-stall": () => import("./rows/ui-stall.ts"),
  "shell-stall": () => import("./rows/shell-stall.ts"),
  latency: () => import("./rows/latency.ts"),
  drain: () => import("./rows/drain.ts"),
  enqueue: () => import("./rows/enqueue.ts"),
  stream: () => import("./rows/stream.ts"),
  spawns: () => import("./rows/spawns.ts"),
  snapshot: () => import("./rows/snapshot.ts"),
  growth: () => import("./rows/growth.ts"),
  processes: () => import("./rows/processes.ts"),
  export: () => import("./rows/export.ts"),
  "export-rate": () => import("./rows/export-rate.ts"),
  reopen: () => import("./rows/reopen.ts"),
  "plugin-load": () => import("./rows/plugin-load.ts"),
  bundle: () => import("./rows/bundle.ts"),
  folder: () => import("./rows/folder.ts"),
};

export const BENCHMARKS = Object.keys(ROWS);

export async function loadBenchmark(name: string): Promise<Benchmark> {
  const load = ROWS[name];
  if (!load) throw new Error(`There is no benchmark named ${name}.`);
  return (await load()).default;
}
