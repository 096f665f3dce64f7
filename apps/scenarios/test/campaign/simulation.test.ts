import { expect, it } from "vitest";
import { runSeed } from "../../src/campaign/run.ts";
import { simulate } from "../../src/campaign/simulation/simulate.ts";

it.each([1, 51, 101, 151])(
  "keeps the promise, and the rules of consent and takeover, in 50 sessions from seed %i",
  async (first) => {
    const figures = {};
    for (let seed = first; seed < first + 50; seed++) await runSeed(simulate, { seed, figures });

    for (const figure of ["items", "records sent again", "step: crash", "step: takeover"])
      expect(figures[figure], figure).toBeGreaterThan(0);
  },
  180_000,
);
