import { run } from "../cli/run.ts";
import type { Invocation } from "../computer/invocations.ts";
import { hasCode } from "../errors.ts";
import { simulateProcess, type Launched, type LaunchRequest } from "../process/simulated.ts";
import { isSimulated, liveEntries, newSimulatedPid, orphan } from "../process/table.ts";
import { removeEntry, wakeAll } from "../process/table.ts";

/** Starts a command inside this process. */
export type Launch = (request: LaunchRequest) => Launched;

/** A command that has begun and not yet ended. */
export interface RunningInvocation extends Invocation {
  /** As SIGKILL: it uploads, releases and prints nothing more. */
  kill(): void;
  /** Makes a watch or a mount find its owner dead, although that process lives on. */
  killOwner(): void;
}

function killProcess(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch (error) {
    if (!hasCode(error, "ESRCH")) throw error;
  }
}

/** Starts commands inside this process, and finds running ones of either kind. */
export function createLauncher(server: string) {
  const killers = new Map<number, () => void>();

  const launch: Launch = (request) => {
    const pid = newSimulatedPid();
    const { output, exit, stop, kill, onEnd } = simulateProcess(run, request, pid);
    killers.set(pid, kill);
    onEnd(() => killers.delete(pid));
    return { output, exit, stop };
  };

  function kill(pid: number): void {
    if (isSimulated(pid)) killers.get(pid)?.();
    else killProcess(pid);
    // One that was launched elsewhere dies when it wakes and finds its entry gone.
    removeEntry(server, pid);
    wakeAll(server);
  }

  const runningOn = (home: string): RunningInvocation[] =>
    liveEntries(server)
      .filter((entry) => entry.home === home)
      .map(({ argv, pid }) => ({
        argv,
        pid,
        kill: () => kill(pid),
        killOwner: () => orphan(server, pid),
      }));

  return { launch, runningOn };
}

export type Launcher = ReturnType<typeof createLauncher>;
