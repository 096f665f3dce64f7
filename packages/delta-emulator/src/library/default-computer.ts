import { createHash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { emulatorPath } from "../executable.ts";
import type { Computer } from "./computer.ts";

/** An emulated computer, with a place for a client's own state. */
export interface DefaultComputer extends Pick<Computer, "path" | "env"> {
  /** For what a client knows of this computer's threads, so that none is taken for a real one. */
  stateDirectory: string;
}

/**
 * The computer that `delta-bridge --emulator` uses, in `emulator/` under a state folder. The three
 * `DELTA_EMULATOR_` variables choose another service, computer or user.
 */
export function defaultComputer(stateDirectory: string): DefaultComputer {
  const root = resolve(stateDirectory, "emulator");
  const { DELTA_EMULATOR_SERVER, DELTA_EMULATOR_HOME, DELTA_EMULATOR_USER = "me" } = process.env;
  const server = resolve(DELTA_EMULATOR_SERVER || join(root, "server"));
  const home = DELTA_EMULATOR_HOME && resolve(DELTA_EMULATOR_HOME);

  // A client's state describes one computer's threads on one service, so each such pair has its own.
  const identity = JSON.stringify([server, home || DELTA_EMULATOR_USER]);
  const computer = join(root, createHash("sha256").update(identity).digest("hex").slice(0, 12));
  mkdirSync(computer, { recursive: true, mode: 0o700 });

  return {
    path: emulatorPath,
    env: {
      DELTA_EMULATOR_SERVER: server,
      DELTA_EMULATOR_HOME: home || join(computer, "home"),
      DELTA_EMULATOR_USER,
    },
    stateDirectory: join(computer, "state"),
  };
}
