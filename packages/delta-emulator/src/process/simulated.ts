import { PassThrough } from "node:stream";
import { setImmediate } from "node:timers";
import { never, type Process } from "./process.ts";

/** One command line to run. */
export interface LaunchRequest {
  args: readonly string[];
  env: Record<string, string | undefined>;
  /** All of stdin. */
  input?: string | Uint8Array;
}

interface Exit {
  /** Undefined if a signal ended it. */
  exitCode: number | undefined;
  killedBy: string | undefined;
  stderr: string;
}

/** A command that has been started. */
export interface Launched {
  /** Stdout as text. */
  output: AsyncIterable<string>;
  exit: Promise<Exit>;
  /** As SIGTERM. */
  stop: () => void;
}

/**
 * Runs `main` inside this process, as if it were another.
 *
 * Whenever it waits, it goes on in a fresh turn of the event loop, and only if it is still alive.
 * So a kill needs no help from the command: it is simply never resumed.
 */
export function simulateProcess(
  main: (process: Process) => Promise<void>,
  { args, env, input = "" }: LaunchRequest,
  pid: number,
): Launched & { kill: () => void; onEnd: Process["onEnd"] } {
  const output = new PassThrough({ encoding: "utf8" });
  const stderr: Buffer[] = [];
  const releases: (() => void)[] = [];
  const stopListeners: (() => void)[] = [];
  let exitCode = 0;
  let hasEnded = false;
  let announce: (exit: Exit) => void;
  const exit = new Promise<Exit>((resolve) => (announce = resolve));

  function end(killedBy?: string): void {
    if (hasEnded) return;
    hasEnded = true;
    for (const release of releases) release();
    output.end();
    const text = Buffer.concat(stderr).toString();
    announce({ exitCode: killedBy ? undefined : exitCode, killedBy, stderr: text });
  }

  const nextTurn = () => new Promise<void>((resolve) => setImmediate(() => hasEnded || resolve()));

  const simulated: Process = {
    argv: [...args],
    env,
    pid,
    parentPid: process.pid,
    hasParent: () => true,
    hasReader: () => !output.destroyed,
    stdin: () => [Buffer.from(input)],
    write(stream, data) {
      if (stream === "stderr") stderr.push(Buffer.from(data));
      else if (!output.destroyed) output.write(data);
      return nextTurn();
    },
    pause: nextTurn,
    waitFor: (event) => event.then(nextTurn),
    onStop: (listener) => void stopListeners.push(listener),
    onEnd: (release) => void releases.push(release),
    setExitCode: (code) => void (exitCode = code),
    die() {
      end("SIGKILL");
      return never();
    },
  };

  void nextTurn()
    .then(() => main(simulated))
    .finally(end);

  return {
    output,
    exit,
    stop() {
      if (stopListeners.length === 0) end("SIGTERM");
      for (const listener of stopListeners) listener();
    },
    kill: () => end("SIGKILL"),
    onEnd: simulated.onEnd,
  };
}
