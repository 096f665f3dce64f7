import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { execaNode } from "execa";
import * as z from "zod";
import { output } from "../output.ts";
import { BENCHMARKS, loadBenchmark } from "./load.ts";

const resultsSchema = z.record(
  z.string(),
  z.object({ value: z.number(), detail: z.string(), fault: z.string().optional() }),
);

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

async function* rowsOf(file: string) {
  const { targets } = await loadBenchmark(file);
  const { stdout } = await execaNode(join(import.meta.dirname, "worker.ts"), [file], {
    nodeOptions: [...process.execArgv, "--expose-gc"],
    stderr: "inherit",
    ipc: false,
  });
  const results = resultsSchema.parse(JSON.parse(stdout));
  for (const [name, target] of Object.entries(targets)) {
    const result = results[name];
    if (!result) throw new Error(`${file} did not measure ${name}`);
    const met = target === null ? null : result.value <= target && result.fault === undefined;
    yield { ...result, name, value: Number(result.value.toPrecision(4)), target, met };
  }
}

const { values, positionals } = readOptions();
const unknown = positionals.find((file) => !BENCHMARKS.includes(file));
if (unknown !== undefined) refuse(`There is no benchmark named ${unknown}.`);

if (!values.json) output.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const file of positionals.length > 0 ? positionals : BENCHMARKS) {
  for await (const { name, value, target, met, detail, fault } of rowsOf(file)) {
    const verdict = met === null ? "no target" : `≤ ${target}`.padEnd(9) + (met ? "met" : "MISSED");
    const columns = [name.padEnd(21), String(value).padStart(8), verdict.padEnd(15)];
    const line = [...columns, detail, fault ?? ""].join("  ");
    output.log(values.json ? JSON.stringify({ name, value, target, met }) : line.trimEnd());
  }
}
