import { expect, it } from "vitest";
import { runCampaign, Violation, type Check, type Sabotage } from "./campaign/run.ts";

it.concurrent.for([1, 26, 51, 76])("holds in 25 runs from seed %i", async (first, { expect }) => {
  let kills = 0;
  for (let seed = first; seed < first + 25; seed++) kills += await runCampaign(seed);
  expect(kills).toBeGreaterThan(10);
});

it.each<[Sabotage, Check]>([
  ["false clean stop", "reverted"],
  ["versions wiped", "unrecoverable"],
  ["no gate", "leaked"],
  ["no last pass", "diverged"],
])("notices %s, as %s", async (sabotage, check) => {
  let caught: unknown;
  for (let seed = 1; seed <= 20 && !caught; seed++) {
    await runCampaign(seed, sabotage).catch((error: unknown) => (caught = error));
  }
  expect(caught).toBeInstanceOf(Violation);
  expect(caught).toMatchObject({ check });
});
