import { DeltaCliError } from "../error.ts";
import { onAbort } from "./deadline.ts";
import type { Environment, Launch, Launched, LaunchRequest } from "./launch.ts";
import { spawn, TAIL_LENGTH } from "./spawn.ts";

export interface Executable {
  path: string;
  env: Environment;
  launch?: Launch;
}

export interface ChildOptions extends Partial<
  Pick<LaunchRequest, "input" | "graceMs" | "detached">
> {
  signal: AbortSignal;
}

const DEFAULT_GRACE_MS = 2_000;

/** Starts a child that stops when `signal` aborts. */
export function startChild(
  executable: Executable,
  args: string[],
  options: ChildOptions,
): Launched {
  const { signal, input = "", graceMs = DEFAULT_GRACE_MS, detached = false } = options;
  signal.throwIfAborted();
  if (args.some((argument) => argument.includes("\0"))) {
    const message = "A value for Delta contains a NUL character, which no command line can carry";
    throw new DeltaCliError(message, { code: "invalid_invocation" });
  }
  const { path, env, launch = spawn } = executable;
  const child = launch({ path, args, env, input, graceMs, detached });

  let stopped = false;
  // Only once: a second SIGTERM could cut an upload short.
  const stop = () => {
    if (stopped) return;
    stopped = true;
    child.stop();
  };
  return { output: child.output, exit: child.exit.finally(onAbort(signal, stop)), stop };
}

/** Runs a program that prints plain text, and keeps the end of it. */
export async function capture(executable: Executable, args: string[], options: ChildOptions) {
  const child = startChild(executable, args, options);
  let stdout = "";
  for await (const text of child.output) stdout = (stdout + text).slice(-TAIL_LENGTH);
  return { stdout, ...(await child.exit) };
}
