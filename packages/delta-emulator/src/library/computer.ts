import { openedTabs } from "../account/browser.ts";
import type { Context } from "../computer/context.ts";
import { clearFaults, interruptWatches, queueFault, snapshotCommand } from "../computer/faults.ts";
import type { AppendFault, SnapshotFault } from "../computer/faults.ts";
import { readInvocations, type Invocation } from "../computer/invocations.ts";
import { changeSettings, readSettings, type Settings } from "../computer/settings.ts";
import type { Failure } from "../errors.ts";
import { forgetDisconnection, noteDisconnection } from "../offline/knowledge.ts";
import { readPending } from "../offline/pending.ts";
import { claimFolder } from "../storage/format.ts";
import { emulatorPath } from "../executable.ts";
import { parseReference } from "../thread/ids.ts";
import { recordsIn, type ReceivedRecord } from "./inspect.ts";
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
  /** Makes one run of a command go wrong. Faults queue up, and each strikes once. */
  breakNext(command: string, fault: AppendFault): void;
  /** Short for `breakNext("thread append", fault)`. */
  failNextAppend(fault?: AppendFault): void;
  /** Makes one run of a command, such as `thread share`, fail before it does anything. */
  failNext(command: string, error?: Failure): void;
  /** Makes the next watch end in the middle of its snapshot. */
  dropNextSnapshot(fault?: SnapshotFault): void;
  /** Ends the watches that are running, by default with `watch_reset`. */
  interruptWatches(error?: Failure): void;
  /** Forgets the faults that have not struck yet. */
  clearFaults(): void;
  /** The records of a thread that got a local receipt here, and have not been uploaded. */
  pendingRecords(thread: string): ReceivedRecord[];
  /** Every command that was run here, oldest first. */
  invocations(): Invocation[];
  /** The pages that `auth login` would have opened in the browser here, oldest first. */
  openedTabs(): string[];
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
    configure(settings) {
      if (settings.offline && !readSettings(home).offline) noteDisconnection(server, home);
      changeSettings(home, settings);
      if (settings.offline === false) forgetDisconnection(home);
    },
    breakNext: (command, fault) => queueFault(home, { ...fault, command }),
    failNextAppend: (fault) => queueFault(home, { ...fault, command: "thread append" }),
    failNext: (command, error) => queueFault(home, { command, error }),
    dropNextSnapshot: (fault) => queueFault(home, { ...fault, command: snapshotCommand }),
    interruptWatches: (error = { code: "watch_reset" }) => interruptWatches(home, error),
    clearFaults: () => clearFaults(home),
    pendingRecords(thread) {
      const key = parseReference(thread)?.key;
      if (key === undefined) throw new RangeError(`The emulator has no thread ${thread}`);
      const pending = readPending({ home }, key);
      return pending ? recordsIn(pending.events(), pending.conversation) : [];
    },
    invocations: () => readInvocations(home),
    openedTabs: () => openedTabs(home),
    running: () => launcher.runningOn(home),
  };
}
