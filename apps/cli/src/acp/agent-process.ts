import { once } from "node:events";
import { constants } from "node:os";
import type { AcpProxy } from "@delta-bridge/acp-adapter";
import { execa } from "execa";
import { Failure } from "../output.ts";

/** How long an agent gets to end by itself, and again after being told to. */
const GRACE_MS = 5000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface Exit {
  exitCode?: number | undefined;
  signal?: NodeJS.Signals | undefined;
}

/** Runs the agent between our stdin and stdout. Resolves once it, and all that it started, is gone. */
export async function runAgent(
  [file = "", ...args]: string[],
  { toAgent, toClient }: AcpProxy,
  stopped: AbortSignal,
): Promise<Exit> {
  const agent = execa(file, args, {
    stderr: "inherit",
    buffer: false,
    reject: false,
    // Signals must also reach an agent behind a launcher, such as npx or a Windows `.cmd` file.
    killDescendants: true,
    forceKillAfterDelay: false,
    cleanup: false,
    // Windows would prefer a program in the working directory, where teammates may write.
    env: { NoDefaultCurrentDirectoryInExePath: "1" },
  });
  const timers: NodeJS.Timeout[] = [];
  const kill = (signal: NodeJS.Signals) => void agent.kill(signal);

  function endSoon() {
    timers.push(setTimeout(kill, GRACE_MS, "SIGTERM"), setTimeout(kill, 2 * GRACE_MS, "SIGKILL"));
  }

  /** Processes that the agent started may keep its stdout open. */
  function onExit() {
    kill("SIGTERM");
    timers.push(setTimeout(() => agent.stdout.destroy(), GRACE_MS));
  }

  for (const signal of SIGNALS) process.on(signal, kill);
  stopped.addEventListener("abort", endSoon);
  process.stdin.once("end", endSoon).pipe(toAgent).pipe(agent.stdin);
  agent.stdout.pipe(toClient, { end: false }).pipe(process.stdout);
  process.stdout.once("error", () => toClient.resume());
  agent.nodeChildProcess.once("exit", onExit);

  const { exitCode, signal, code } = await agent;
  kill("SIGKILL");
  timers.forEach(clearTimeout);
  for (const name of SIGNALS) process.off(name, kill);
  stopped.removeEventListener("abort", endSoon);
  process.stdin.off("end", endSoon).destroy();
  await once(toClient.end(), "close");

  if (agent.pid !== undefined) return { exitCode, signal };
  const cause = `The agent "${file}" could not be started (${code ?? "unknown error"})`;
  throw new Failure("agent_not_started", cause, "Check the command after the --.");
}

/** Ends this process as the agent ended, once all else is done. */
export function exitAs({ exitCode = 0, signal }: Exit): void {
  process.exitCode = signal ? 128 + constants.signals[signal] : exitCode;
  if (!signal) return;
  process.once("exit", () => process.removeAllListeners(signal).kill(process.pid, signal));
}
