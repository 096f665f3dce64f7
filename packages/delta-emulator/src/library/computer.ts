import { interruptWatches, queueFault, snapshotCommand } from "../computer/faults.ts";
import type { AppendFault, SnapshotFault } from "../computer/faults.ts";
import { readInvocations, type Invocation } from "../computer/invocations.ts";
import { changeSettings, type Settings } from "../computer/settings.ts";
import type { Failure } from "../errors.ts";
import { claimFolder } from "../storage/format.ts";
import { emulatorPath } from "../executable.ts";

/** One computer with `delta` on it. */
export interface Computer {
  /** The executable to run as `delta`. */
  path: string;
  /** Add these to the environment of that process. */
  env: Record<"DELTA_EMULATOR_SERVER" | "DELTA_EMULATOR_HOME" | "DELTA_EMULATOR_USER", string>;
  /** Changes settings. Running watches and mounts notice a sign-out or a lost connection. */
  configure(settings: Partial<Settings>): void;
  /** Makes one append go wrong. Faults queue up, and each strikes once. */
  failNextAppend(fault?: AppendFault): void;
  /** Makes one run of a command, such as `thread share`, fail before it does anything. */
  failNext(command: string, error?: Failure): void;
  /** Makes the next watch end in the middle of its snapshot. */
  dropNextSnapshot(fault?: SnapshotFault): void;
  /** Ends the watches that are running, by default with `watch_reset`. */
  interruptWatches(error?: Failure): void;
  /** Every command that was run here, oldest first. */
  invocations(): Invocation[];
}

export function openComputer(server: string, home: string, user: string): Computer {
  claimFolder(home);
  return {
    path: emulatorPath,
    env: { DELTA_EMULATOR_SERVER: server, DELTA_EMULATOR_HOME: home, DELTA_EMULATOR_USER: user },
    configure: (settings) => changeSettings(home, settings),
    failNextAppend: (fault) => queueFault(home, { ...fault, command: "thread append" }),
    failNext: (command, error) => queueFault(home, { command, error }),
    dropNextSnapshot: (fault) => queueFault(home, { ...fault, command: snapshotCommand }),
    interruptWatches: (error = { code: "watch_reset" }) => interruptWatches(home, error),
    invocations: () => readInvocations(home),
  };
}
