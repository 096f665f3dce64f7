import { expect, it } from "vitest";
import { killRepeatedly } from "../../src/campaign/kills/kill.ts";
import { runSeed } from "../../src/campaign/run.ts";

it.each([1, 2, 3, 4, 5])(
  "leaves one whole thread without doubles after five kills, with seed %i",
  async (seed) => {
    const figures = {};
    await runSeed(killRepeatedly, { seed, figures });

    expect(figures.items).toBeGreaterThan(150);
  },
  180_000,
);
