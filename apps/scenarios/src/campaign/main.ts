import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { execaNode } from "execa";
import * as z from "zod";
import { output } from "../output.ts";
import { campaigns, outcomeSchema, taskSchema } from "./campaigns.ts";
import type { Figures } from "./run.ts";

const USAGE =
  "Usage: npm run campaign -- kills|simulation [--count N] [--seed N] [--store file|sqlite] [--jobs N]";

const positive = z.coerce.number().int().positive();
const optionsSchema = taskSchema.extend({
  count: positive.optional(),
  seed: positive.default(1),
  jobs: positive.max(256).optional(),
});

function readOptions() {
  const text = { type: "string" } as const;
  try {
    const options = { count: text, seed: text, store: text, jobs: text };
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    return optionsSchema.parse({ ...values, campaign: positionals.join(" ") });
  } catch (error) {
    console.error(error instanceof z.ZodError ? z.prettifyError(error) : String(error));
    console.error(USAGE);
    process.exit(2);
  }
}

const { campaign, seed: first, store, ...options } = readOptions();
const { count, perSeed, jobsPerCore } = campaigns[campaign];
const seeds = Math.ceil((options.count ?? count) / perSeed);
const jobs = Math.min(seeds, options.jobs ?? jobsPerCore * availableParallelism());
const totals: Figures = {};
let [begun, done, failures] = [0, 0, 0];

function tally({ figures, failure }: z.infer<typeof outcomeSchema>) {
  for (const [what, amount] of Object.entries(figures)) totals[what] = (totals[what] ?? 0) + amount;
  if (failure !== undefined) {
    failures++;
    console.error(failure);
  }
  if (++done % Math.ceil(seeds / 20) !== 0 && done !== seeds) return;
  output.log(`${done} of ${seeds} seeds, ${failures} failed, ${Math.round(process.uptime())} s`);
}

const startWorker = () =>
  execaNode(join(import.meta.dirname, "worker.ts"), {
    // A seed makes much short-lived garbage, which a larger nursery collects for less.
    nodeOptions: [...process.execArgv, "--min-semi-space-size=32"],
    stdio: "inherit",
    reject: false,
  });

/** Plays seeds until none is left. A seed that fails may leave work running, so its worker ends. */
async function runJob() {
  while (begun < seeds) {
    const worker = startWorker();
    for (let hasFailed = false; begun < seeds && !hasFailed;) {
      const seed = first + begun++;
      const [answer] = await Promise.all([
        worker.getOneMessage(),
        worker.sendMessage({ campaign, seed, store }),
      ]).catch(() => [{ figures: {}, failure: `Failed with --seed ${seed}: its process died` }]);
      const outcome = outcomeSchema.parse(answer);
      tally(outcome);
      hasFailed = outcome.failure !== undefined;
    }
    worker.kill();
    await worker;
  }
}

await Promise.all(Array.from({ length: jobs }, runJob));
output.table(Object.fromEntries(Object.entries(totals).sort(([a], [b]) => a.localeCompare(b))));
process.exitCode = failures > 0 ? 1 : 0;
