import { resolve } from "node:path";
import { createDeltaCli, type DeltaCli } from "@delta-bridge/delta-cli";
import { defaultStateDirectory, type StoreKind } from "@delta-bridge/session";

/** The options that every subcommand takes. */
export interface CommonOptions {
  delta?: string;
  emulator?: boolean;
  stateDir?: string;
  store?: StoreKind;
  json?: boolean;
}

/** Which Delta a command talks to, and where it keeps its own state. */
export interface Environment {
  delta: DeltaCli;
  stateDirectory: string;
}

async function openEmulated(root: string): Promise<Environment> {
  const { defaultComputer } = await import("@delta-bridge/delta-emulator");
  const { stateDirectory, ...computer } = defaultComputer(root);
  return { delta: createDeltaCli(computer), stateDirectory };
}

export async function openEnvironment(options: CommonOptions): Promise<Environment> {
  const stateDirectory = resolve(options.stateDir ?? defaultStateDirectory());
  if (options.emulator) return openEmulated(stateDirectory);
  return {
    delta: createDeltaCli({ path: options.delta, integration: "delta-bridge" }),
    stateDirectory,
  };
}
