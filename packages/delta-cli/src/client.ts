import { accountCommands } from "./commands/account.ts";
import { appendCommand } from "./commands/append.ts";
import { createRunner } from "./commands/runner.ts";
import { threadCommands } from "./commands/thread.ts";
import { watchCommand } from "./commands/watch.ts";
import { worktreeCommands } from "./commands/worktree.ts";
import { createLocator } from "./locate/locator.ts";
import { startDeadline, validateTimeout } from "./process/deadline.ts";
import { takeSlot } from "./process/slots.ts";
import type { DeltaCli, DeltaLocation } from "./types/client.ts";
import type { CallOptions, DeltaCliOptions, FindOptions } from "./types/options.ts";

/**
 * Creates a typed client for the Delta CLI. It starts no process until the first call, which finds
 * the binary that later calls use.
 */
export function createDeltaCli(options: DeltaCliOptions = {}): DeltaCli {
  const { path, env, launch, integration, timeoutMs = 120_000 } = options;
  validateTimeout(timeoutMs);
  const label = integration === undefined ? {} : { DELTA_CLI_INTEGRATION: integration };
  const locator = createLocator({ path, env: { ...env, ...label }, launch });
  const runner = createRunner(locator, timeoutMs);

  return {
    async locate(call = {}) {
      if (call.afresh) locator.forget();
      const task = "The search for Delta";
      const freeSlot = await takeSlot(task, call);
      try {
        const deadline = startDeadline(task, call.timeoutMs ?? timeoutMs, call.signal);
        const found = await locator.locate(deadline.signal).finally(deadline.release);
        return { path: found.path, contract: found.contract };
      } finally {
        freeSlot();
      }
    },
    ...accountCommands(runner),
    ...threadCommands(runner),
    ...appendCommand(runner),
    ...watchCommand(runner),
    ...worktreeCommands(runner),
  };
}

/** Finds a Delta CLI that speaks a supported contract (interface version), or throws the reason. */
export async function findDelta(options: FindOptions & CallOptions = {}): Promise<DeltaLocation> {
  return createDeltaCli(options).locate(options);
}
