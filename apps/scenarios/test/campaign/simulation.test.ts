import { expect, it } from "vitest";
import { runSeed } from "../../src/campaign/run.ts";
import { simulate } from "../../src/campaign/simulation/simulate.ts";

it.each([1, 41, 81, 121])(
  "keeps the promise, the user's wishes and the rules of consent and takeover, in 40 sessions from seed %i",
  async (first) => {
    const figures = {};
    for (let seed = first; seed < first + 40; seed++) await runSeed(simulate, { seed, figures });

    for (const figure of [
      "items",
      "records sent again",
      "step: crash",
      "step: takeover",
      "stops",
      "invitations",
      "slow threads",
      "contexts given",
    ])
      expect(figures[figure], figure).toBeGreaterThan(0);
  },
  180_000,
);
