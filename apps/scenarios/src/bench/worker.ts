// Runs one benchmark, named by its file, so that none inherits the heap or the JIT of another.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { output } from "../output.ts";
import { loadBenchmark } from "./load.ts";

const benchmark = await loadBenchmark(process.argv[2] ?? "");
const directory = await mkdtemp(join(tmpdir(), "delta-bridge-bench-"));
try {
  output.log(JSON.stringify(await benchmark.measure(directory)));
} finally {
  await rm(directory, { recursive: true, force: true, maxRetries: 5 });
}
