import { PassThrough, type Readable } from "node:stream";
import { setImmediate } from "node:timers";
import { execa } from "execa";
import { DeltaCliError } from "../error.ts";
import { onAbort } from "./deadline.ts";

export type Environment = Record<string, string | undefined>;

export interface Executable {
  path: string;
  /** The whole environment. Nothing else is inherited. */
  env: Environment;
}

export interface ChildOptions {
  signal: AbortSignal;
  input?: string;
  /** How long the child has between SIGTERM and SIGKILL. */
  graceMs?: number;
  /** Keeps the child away from our terminal, which an interactive shell would seize. */
  detached?: boolean;
}

export interface Exit {
  /** Undefined if the child was killed or never started. */
  exitCode: number | undefined;
  killedBy: string | undefined;
  /** Why the child never started, such as "ENOENT". */
  spawnCode: string | undefined;
  stderr: string;
}

export interface Child {
  /** Stdout as text. Ends soon after the child does, even if a grandchild holds the pipe. */
  output: AsyncIterable<string>;
  /** Resolves once the child is gone. Never rejects. */
  exit: Promise<Exit>;
  /** Sends SIGTERM before returning, and only once: a second could cut an upload short. */
  stop: () => void;
}

const DEFAULT_GRACE_MS = 2_000;
const PIPE_LINGER_MS = 500;
const TAIL_LENGTH = 1024 * 1024;

export function startChild(executable: Executable, args: string[], options: ChildOptions): Child {
  const { signal, input = "", graceMs = DEFAULT_GRACE_MS, detached = false } = options;
  signal.throwIfAborted();
  if (args.some((argument) => argument.includes("\0"))) {
    const message = "A value for Delta contains a NUL character, which no command line can carry";
    throw new DeltaCliError(message, { code: "invalid_invocation" });
  }
  const subprocess = execa(executable.path, args, {
    env: executable.env,
    extendEnv: false,
    input,
    detached,
    buffer: false,
    reject: false,
    forceKillAfterDelay: graceMs,
  });

  let stderr = "";
  subprocess.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-TAIL_LENGTH);
  });
  const stdout = relay(subprocess.stdout);

  // Delta starts its app on demand, and the app can inherit the pipes and keep them open.
  let linger: ReturnType<typeof setTimeout> | undefined;
  const closePipes = () => {
    subprocess.stdout.destroy();
    subprocess.stderr.destroy();
  };
  subprocess.nodeChildProcess.once("exit", () => {
    stdout.drain();
    // Timers run before I/O, so after a stall the pipes get one more turn to be read.
    linger = setTimeout(() => setImmediate(closePipes), PIPE_LINGER_MS);
  });

  let stopped = false;
  const stop = () => {
    if (stopped) return;
    stopped = true;
    subprocess.kill();
    stdout.drain();
  };
  const forget = onAbort(signal, stop);

  const exit = subprocess.then((result) => {
    clearTimeout(linger);
    forget();
    stdout.output.end();
    const spawnCode = subprocess.pid === undefined ? (result.code ?? "unknown") : undefined;
    return { exitCode: result.exitCode, killedBy: result.signal, spawnCode, stderr };
  });
  return { output: stdout.output, exit, stop };
}

/** Runs a program that prints plain text, and keeps the end of it. */
export async function capture(executable: Executable, args: string[], options: ChildOptions) {
  const child = startChild(executable, args, options);
  let stdout = "";
  for await (const text of child.output) stdout = (stdout + text).slice(-TAIL_LENGTH);
  return { stdout, ...(await child.exit) };
}

/** Passes text on at the reader's pace until `drain`, which takes in all the rest at once. */
function relay(source: Readable) {
  const output = new PassThrough({ encoding: "utf8" });
  let paced = true;
  source.on("data", (chunk: Uint8Array) => {
    if (!output.destroyed && !output.write(chunk) && paced) source.pause();
  });
  output.on("drain", () => source.resume());
  const drain = () => {
    paced = false;
    source.resume();
  };
  return { output, drain };
}
