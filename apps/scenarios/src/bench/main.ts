import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { execaNode } from "execa";
import * as z from "zod";
import { output } from "../output.ts";
import type { Benchmark } from "./benchmark.ts";
import { BENCHMARKS, loadBenchmark } from "./load.ts";

const resultsSchema = z.record(
  z.string(),
  z.object({ value: z.number(), detail: z.string(), fault: z.string().optional() }),
);

interface Row {
  name: string;
  /** Null if the row cannot run on this computer. `detail` then says why. */
  value: number | null;
  target: number | null;
  /** Null without a value or without a target. */
  met: boolean | null;
  detail: string;
  fault?: string | undefined;
}

function refuse(reason: string): never {
  console.error(`${reason}\nUsage: npm run bench -- [--json] [${BENCHMARKS.join("|")}]…`);
  process.exit(2);
}

function readOptions() {
  try {
    return parseArgs({ options: { json: { type: "boolean" } }, allowPositionals: true });
  } catch (error) {
    refuse(String(error));
  }
}

function whyNotHere(benchmark: Benchmark): string | undefined {
  try {
    benchmark.checkNeeds?.();
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

async function* rowsOf(file: string): AsyncGenerator<Row> {
  const benchmark = await loadBenchmark(file);
  const targets = Object.entries(benchmark.targets);
  const obstacle = whyNotHere(benchmark);
  if (obstacle !== undefined) {
    for (const [name, target] of targets) {
      yield { name, value: null, target, met: null, detail: obstacle };
    }
    return;
  }
  const { stdout } = await execaNode(join(import.meta.dirname, "worker.ts"), [file], {
    nodeOptions: [...process.execArgv, "--expose-gc"],
    stderr: "inherit",
    ipc: false,
  });
  const results = resultsSchema.parse(JSON.parse(stdout));
  for (const [name, target] of targets) {
    const result = results[name];
    if (!result) throw new Error(`${file} did not measure ${name}`);
    const met = target === null ? null : result.value <= target && result.fault === undefined;
    yield { ...result, name, value: Number(result.value.toPrecision(4)), target, met };
  }
}

function verdictOf({ value, target, met }: Row): string {
  if (value === null) return "NOT RUN";
  return target === null ? "no target" : `≤ ${target}`.padEnd(9) + (met ? "met" : "MISSED");
}

const { values, positionals } = readOptions();
const unknown = positionals.find((file) => !BENCHMARKS.includes(file));
if (unknown !== undefined) refuse(`There is no benchmark named ${unknown}.`);

if (!values.json) output.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const file of positionals.length > 0 ? positionals : BENCHMARKS) {
  for await (const row of rowsOf(file)) {
    const { name, value, target, met, detail, fault } = row;
    if (values.json && value === null) console.error(`${name} was not run. ${detail}`);
    const columns = [name.padEnd(21), String(value ?? "").padStart(8), verdictOf(row).padEnd(15)];
    const line = [...columns, detail, fault ?? ""].join("  ");
    output.log(values.json ? JSON.stringify({ name, value, target, met }) : line.trimEnd());
  }
}
