// Usage: node test/campaign/main.ts [--runs 5000] [--seed 1]
import { parseArgs } from "node:util";
import { runCampaign } from "./run.ts";

const { values } = parseArgs({
  options: { runs: { type: "string", default: "5000" }, seed: { type: "string", default: "1" } },
});
const [runs, first] = [Number(values.runs), Number(values.seed)];
if (!(runs >= 1) || !Number.isInteger(first)) throw new RangeError("Give whole numbers.");

let [next, failures, kills] = [first, 0, 0];

async function work(): Promise<void> {
  while (next < first + runs) {
    const seed = next++;
    try {
      const struck = await runCampaign(seed);
      kills += struck;
    } catch (error) {
      failures++;
      console.error(`Seed ${seed} failed: ${String(error)}\n`);
    }
  }
}

// Several at once, since a run spends much of its time waiting for the disk.
await Promise.all(Array.from({ length: 4 }, work));
console.log(
  `${runs} runs from seed ${first}, with ${kills} kills in mid-pass: ${failures} failed.`,
);
process.exitCode = failures > 0 ? 1 : 0;
