import { accountCommands } from "./commands/account.ts";
import { appendCommand } from "./commands/append.ts";
import { createRunner } from "./commands/runner.ts";
import { threadCommands } from "./commands/thread.ts";
import { watchCommand } from "./commands/watch.ts";
import { worktreeCommands } from "./commands/worktree.ts";
import type { DeltaLocation, FindOptions } from "./locate/find.ts";
import { createLocator } from "./locate/locator.ts";
import { startDeadline, validateTimeout, type CallOptions } from "./process/deadline.ts";

/** Options of `createDeltaCli`. */
export interface DeltaCliOptions extends FindOptions {
  /** The name by which Delta's telemetry knows the calling tool. */
  integration?: string;
  /** The default for every call but mounts and `authWait`, which take longer. 120 s. */
  timeoutMs?: number;
}

/** A typed call for each command of the Delta CLI. */
export type DeltaCli = ReturnType<typeof createDeltaCli>;

/** A typed Delta CLI. Spawns nothing until the first call, which finds the binary for the rest. */
export function createDeltaCli(options: DeltaCliOptions = {}) {
  const { path, env, launch, integration, timeoutMs = 120_000 } = options;
  validateTimeout(timeoutMs);
  const label = integration === undefined ? {} : { DELTA_CLI_INTEGRATION: integration };
  const locator = createLocator({ path, env: { ...env, ...label }, launch });
  const runner = createRunner(locator, timeoutMs);

  return {
    /** Which binary is in use, and the contract agreed with it. */
    async locate(call: CallOptions = {}): Promise<DeltaLocation> {
      const deadline = startDeadline(
        "The search for Delta",
        call.timeoutMs ?? timeoutMs,
        call.signal,
      );
      const found = await locator.locate(deadline.signal).finally(deadline.release);
      return { path: found.path, contract: found.contract };
    },
    ...accountCommands(runner),
    ...threadCommands(runner),
    ...appendCommand(runner),
    ...watchCommand(runner),
    ...worktreeCommands(runner),
  };
}

/** Finds a Delta CLI that speaks a supported contract, or throws what stood in the way. */
export async function findDelta(options: FindOptions & CallOptions = {}): Promise<DeltaLocation> {
  return createDeltaCli(options).locate(options);
}
