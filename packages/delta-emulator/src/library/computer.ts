import type { Context } from "../computer/context.ts";
import { interruptWatches, queueFault, snapshotCommand } from "../computer/faults.ts";
import type { AppendFault, SnapshotFault } from "../computer/faults.ts";
import { readInvocations, type Invocation } from "../computer/invocations.ts";
import { changeSettings, type Settings } from "../computer/settings.ts";
import type { Failure } from "../errors.ts";
import { claimFolder } from "../storage/format.ts";
import { emulatorPath } from "../executable.ts";
import type { Launch, Launcher, RunningInvocation } from "./launcher.ts";

/** One computer with `delta` on it. */
export interface Computer {
  /** The executable to run as `delta`. */
  path: string;
  /** Add these to the environment of that process. */
  env: Record<"DELTA_EMULATOR_SERVER" | "DELTA_EMULATOR_HOME" | "DELTA_EMULATOR_USER", string>;
  /** The same `delta` without the cost of a process for each command. */
  inProcess: Pick<Computer, "path" | "env"> & { launch: Launch };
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
  /** The commands that are running here, as processes or inside one. */
  running(): RunningInvocation[];
}

export function openComputer(
  { server, home, user }: Omit<Context, "settings">,
  launcher: Launcher,
): Computer {
  claimFolder(home);
  const env = {
    DELTA_EMULATOR_SERVER: server,
    DELTA_EMULATOR_HOME: home,
    DELTA_EMULATOR_USER: user,
  };
  return {
    path: emulatorPath,
    env,
    inProcess: { path: emulatorPath, env, launch: launcher.launch },
    configure: (settings) => changeSettings(home, settings),
    failNextAppend: (fault) => queueFault(home, { ...fault, command: "thread append" }),
    failNext: (command, error) => queueFault(home, { command, error }),
    dropNextSnapshot: (fault) => queueFault(home, { ...fault, command: snapshotCommand }),
    interruptWatches: (error = { code: "watch_reset" }) => interruptWatches(home, error),
    invocations: () => readInvocations(home),
    running: () => launcher.runningOn(home),
  };
}
