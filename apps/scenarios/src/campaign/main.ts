import { parseArgs } from "node:util";
import * as z from "zod";
import { output } from "../output.ts";
import { KILLS_PER_THREAD, killRepeatedly } from "./kills/kill.ts";
import { runSeed, type Figures } from "./run.ts";
import { simulate } from "./simulation/simulate.ts";

const USAGE =
  "Usage: npm run campaign -- kills|simulation [--count N] [--seed N] [--store file|sqlite]";

/** `count` is in kills or in seeds, and `perSeed` is how many of those one seed gives. */
const campaigns = {
  kills: { play: killRepeatedly, count: 1000, perSeed: KILLS_PER_THREAD },
  simulation: { play: simulate, count: 20_000, perSeed: 1 },
};

const positive = z.coerce.number().int().positive();
const optionsSchema = z.object({
  campaign: z.enum(["kills", "simulation"]),
  count: positive.optional(),
  seed: positive.default(1),
  store: z.enum(["file", "sqlite"]).optional(),
});

function readOptions() {
  const text = { type: "string" } as const;
  try {
    const options = { count: text, seed: text, store: text };
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    return optionsSchema.parse({ ...values, campaign: positionals.join(" ") });
  } catch (error) {
    console.error(error instanceof z.ZodError ? z.prettifyError(error) : String(error));
    console.error(USAGE);
    process.exit(2);
  }
}

const { campaign, seed: first, store, ...options } = readOptions();
const { play, count, perSeed } = campaigns[campaign];
const seeds = Math.ceil((options.count ?? count) / perSeed);
const figures: Figures = {};
let failures = 0;

for (let done = 1; done <= seeds; done++) {
  await runSeed(play, { seed: first + done - 1, store, figures }).catch((error: unknown) => {
    failures++;
    console.error(error instanceof Error ? error.message : error);
  });
  if (done % Math.ceil(seeds / 20) !== 0 && done !== seeds) continue;
  output.log(`${done} of ${seeds} seeds, ${failures} failed, ${Math.round(process.uptime())} s`);
}
output.table(figures);
process.exitCode = failures > 0 ? 1 : 0;
