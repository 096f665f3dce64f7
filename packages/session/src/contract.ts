import type { DeltaCli } from "@delta-bridge/delta-cli";

const FIRST_WITH_PLANS = 10;
/**
 * How long `takesPlans` waits. The agent's output is not saved meanwhile, and without an answer a
 * plan can still be recorded as a checklist message.
 */
const PATIENCE_MS = 2000;

/**
 * The optional features of the installed Delta. A contract is a version of Delta's CLI interface.
 */
export interface Contract {
  /** Whether Delta accepted plans and notices when last asked. False if it has not answered. */
  takesPlans(): Promise<boolean>;
  /** Asks again, since Delta may have been replaced while we run. */
  takesPlansNow(signal: AbortSignal): Promise<boolean>;
}

export function createContract(delta: DeltaCli): Contract {
  let known: boolean | undefined;

  async function ask(signal: AbortSignal, afresh: boolean) {
    const { contract } = await delta.locate({ signal, afresh });
    return (known = contract >= FIRST_WITH_PLANS);
  }

  return {
    takesPlans: async () =>
      known ?? ask(AbortSignal.timeout(PATIENCE_MS), false).catch(() => false),
    takesPlansNow: (signal) => ask(signal, true),
  };
}
