import { expect, it } from "vitest";
import { runCampaign, Violation, type Check, type Sabotage } from "./campaign/run.ts";

it.concurrent.for([1, 26, 51, 76])("holds in 25 runs from seed %i", async (first, { expect }) => {
  let kills = 0;
  for (let seed = first; seed < first + 25; seed++) kills += await runCampaign(seed);
  expect(kills).toBeGreaterThan(10);
});

it.each([
  ["a private file is renamed where a scan fails", [1093, 1594, 1733, 4927]],
  ["a crash leaves an intent that the user then happens to fulfil", [1321, 1588, 2356, 3450, 4802]],
  ["a teammate deletes a file of ours and brings it back", [3881]],
])("holds when %s", async (_, seeds) => {
  for (const seed of seeds) await expect(runCampaign(seed)).resolves.toBeTypeOf("number");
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
