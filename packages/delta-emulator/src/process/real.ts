import { writeSync } from "node:fs";
import { hasCode } from "../errors.ts";
import { never, type Process } from "./process.ts";

/** An empty write finds a closed socket at once. A shell pipe tells only at the next real one. */
function hasReader(): boolean {
  try {
    writeSync(process.stdout.fd, "");
    return process.stdout.writable;
  } catch (error) {
    return hasCode(error, "EAGAIN");
  }
}

/** Runs `main` as this very process. */
export async function runAsProcess(main: (process: Process) => Promise<void>): Promise<void> {
  // Read at start-up: an orphan is given a new parent.
  const parentPid = process.ppid;
  const releases: (() => void)[] = [];
  // A closed stdout must not crash the process. Long-running commands notice it and stop.
  process.stdout.on("error", () => undefined);

  await main({
    argv: process.argv.slice(2),
    env: process.env,
    pid: process.pid,
    parentPid,
    hasParent: () => process.ppid === parentPid,
    hasReader,
    stdin: () => process.stdin,
    write: (stream, data) => new Promise((resolve) => process[stream].write(data, () => resolve())),
    pause: () => new Promise((resolve) => setTimeout(resolve, 10)),
    waitFor: (event) => event,
    // The handlers stay, so that a second signal does not cut short a mount's last upload.
    onStop: (listener) => void process.on("SIGTERM", listener).on("SIGINT", listener),
    onEnd: (release) => void releases.push(release),
    setExitCode: (code) => void (process.exitCode = code),
    die() {
      process.kill(process.pid, "SIGKILL");
      return never();
    },
  });
  for (const release of releases) release();
}
