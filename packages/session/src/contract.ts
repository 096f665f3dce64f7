import type { DeltaCli } from "@delta-bridge/delta-cli";

const FIRST_WITH_PLANS = 10;
/** What an agent says is not saved until this is answered, and a checklist does without it. */
const PATIENCE_MS = 2000;

/** What the installed Delta takes beyond its first contract. */
export interface Contract {
  /** Whether it took plans and notices when last asked. False while it does not answer. */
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
