import { ok } from "node:assert/strict";
import type { AgentContractOptions, Capability, TestRunner } from "./testing/driver.ts";
import { optional, required, script, type Check } from "./testing/promises.ts";
import { checkTurns } from "./testing/rules.ts";
import { createStage } from "./testing/stage.ts";

export type * from "./testing/driver.ts";

/** Defines the tests that every adapter must pass. They need neither Delta nor its emulator. */
export function describeAgentContract(
  name: string,
  { start, without = [], timeoutMs = 4000 }: AgentContractOptions,
  { describe, it, expect }: TestRunner,
): void {
  async function run(check: Check, needs?: Capability) {
    const driver = await start(script);
    try {
      ok(
        !needs || driver.agent[needs] !== undefined,
        `The agent has no ${String(needs)}. Name it in \`without\`.`,
      );
      const stage = createStage(driver, timeoutMs);
      // If the events broke a rule, report that instead of the failure that it caused.
      await check(stage).finally(() => checkTurns(stage.events));
    } finally {
      await driver.close?.();
    }
  }

  function define(promises: Record<string, Check>, needs?: Capability) {
    for (const [title, check] of Object.entries(promises)) {
      it(title, async () => {
        const outcome = run(check, needs);
        await (expect ? expect(outcome).resolves.toBeUndefined() : outcome);
      });
    }
  }

  describe(`${name} as an Agent`, () => {
    define(required);
    for (const capability of Object.keys(optional) as Capability[]) {
      if (!without.includes(capability)) define(optional[capability], capability);
    }
  });
}
