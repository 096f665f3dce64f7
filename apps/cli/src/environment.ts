import { createHash } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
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

/** Everything lives under `root`, so that no emulated thread is ever taken for a real one. */
async function openEmulated(root: string): Promise<Environment> {
  const { emulatorPath } = await import("@delta-bridge/delta-emulator");
  const { DELTA_EMULATOR_SERVER, DELTA_EMULATOR_HOME, DELTA_EMULATOR_USER = "me" } = process.env;
  const server = resolve(DELTA_EMULATOR_SERVER || join(root, "server"));
  const home = DELTA_EMULATOR_HOME && resolve(DELTA_EMULATOR_HOME);

  // Our state describes one computer's threads on one service, so each such pair has its own.
  const identity = JSON.stringify([server, home || DELTA_EMULATOR_USER]);
  const computer = join(root, createHash("sha256").update(identity).digest("hex").slice(0, 12));
  await mkdir(computer, { recursive: true, mode: 0o700 });

  const env = {
    DELTA_EMULATOR_SERVER: server,
    DELTA_EMULATOR_HOME: home || join(computer, "home"),
    DELTA_EMULATOR_USER,
  };
  return {
    delta: createDeltaCli({ path: emulatorPath, env }),
    stateDirectory: join(computer, "state"),
  };
}

export async function openEnvironment(options: CommonOptions): Promise<Environment> {
  const stateDirectory = resolve(options.stateDir ?? defaultStateDirectory());
  if (options.emulator) return openEmulated(join(stateDirectory, "emulator"));
  return {
    delta: createDeltaCli({ path: options.delta, integration: "delta-bridge" }),
    stateDirectory,
  };
}
