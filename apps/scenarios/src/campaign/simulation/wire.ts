import { ReadableStream } from "node:stream/web";
import { createDeltaCli, type Launch } from "@delta-bridge/delta-cli";
import type { Computer } from "@delta-bridge/delta-emulator";
import type { Clock } from "@delta-bridge/outbox";

const TIMEOUT_MS = 120_000;

export type Request = Parameters<Launch>[0];

const stillborn = (): ReturnType<Launch> => ({
  output: ReadableStream.from<string>([]),
  exit: Promise.resolve({ exitCode: undefined, killedBy: "SIGKILL", stderr: "" }),
  stop: () => undefined,
});

/** The Delta CLI of one life of the app. `onLaunch` sees all that leaves it, until it is cut. */
export function createWire(computer: Computer, clock: Clock, onLaunch: (request: Request) => void) {
  let isCut = false;

  const launch: Launch = (request) => {
    if (isCut) return stillborn();
    onLaunch(request);
    const child = computer.inProcess.launch(request);
    // The client's own time limit runs on real time, so a command that hangs is ended from here.
    const ended = new AbortController();
    clock.sleep(TIMEOUT_MS, ended.signal).then(child.stop, () => undefined);
    // Given no reason, `abort` would build an error with a stack trace for every command.
    void child.exit.then(() => ended.abort("ended"));
    return child;
  };

  return {
    delta: createDeltaCli({ ...computer.inProcess, launch }),
    cut: () => void (isCut = true),
  };
}
