import { PassThrough, type Readable } from "node:stream";
import { setImmediate } from "node:timers";
import { execa } from "execa";
import type { Launch } from "./launch.ts";

const PIPE_LINGER_MS = 500;
export const TAIL_LENGTH = 1024 * 1024;

/** Starts a real process. */
export const spawn: Launch = ({ path, args, env, input, graceMs, detached }) => {
  const subprocess = execa(path, args, {
    env,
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

  const stop = () => {
    subprocess.kill();
    stdout.drain();
  };
  const exit = subprocess.then((result) => {
    clearTimeout(linger);
    stdout.output.end();
    const spawnCode = subprocess.pid === undefined ? (result.code ?? "unknown") : undefined;
    return { exitCode: result.exitCode, killedBy: result.signal, spawnCode, stderr };
  });
  return { output: stdout.output, exit, stop };
};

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
