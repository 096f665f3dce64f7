import { globSync } from "node:fs";
import { mkdir, mkdtemp, readFile, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createEmulator } from "@delta-bridge/delta-emulator";
import { barePath, compileCache, homeVariables, recordingsDirectory } from "@delta-bridge/fixtures";
import { execa } from "execa";
import { onTestFinished } from "vitest";

export const command = join(import.meta.dirname, "../bin/delta-bridge.js");

export const transcriptOf = (name) =>
  globSync(join(recordingsDirectory, name, "transcript/*.jsonl"))[0];

export const linesOf = async (name) =>
  (await readFile(transcriptOf(name), "utf8")).split(/(?<=\n)/);

/** An item in a few words: its kind, then its text or its tool and status. */
export const gist = ({ kind, content }) =>
  kind === "tool_call" ? `${content.name} ${content.status}` : `${kind}: ${content.text.trim()}`;

/** An empty home, an emulated Delta, and the built command as Ada runs it there. */
export async function setup(settings = {}) {
  const home = await realpath(await mkdtemp(join(tmpdir(), "delta-bridge-cli-")));
  const running = [];
  onTestFinished(async () => {
    for (const child of running) child.kill();
    await Promise.all(running);
    await rm(home, { recursive: true, maxRetries: 5 });
  });
  const emulator = createEmulator({ directory: join(home, "delta") });
  const ada = emulator.computer("ada", settings);
  const state = join(home, "state");
  const base = {
    PATH: barePath(),
    ...homeVariables(home),
    XDG_STATE_HOME: state,
    LOCALAPPDATA: state,
  };

  /** Starts a program. `seen` fills with its output while it runs. */
  function spawn(file, args, { env = ada.env, ...options } = {}) {
    const child = execa(file, args, {
      cwd: home,
      env: { ...base, NODE_COMPILE_CACHE: compileCache, ...env },
      extendEnv: false,
      reject: false,
      ...options,
    });
    const seen = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) child[name].on("data", (data) => (seen[name] += data));
    running.push(child);
    return Object.assign(child, { seen });
  }

  const run = (args, options) => spawn(process.execPath, [command, ...args], options);

  async function json(args, options) {
    const { stdout, stderr, exitCode } = await run([...args, "--json"], options);
    return { exitCode, stderr, ...JSON.parse(stdout) };
  }

  return {
    home,
    emulator,
    ada,
    spawn,
    run,
    json,
    share: (file, flags = [], options) =>
      json(["share", file, "--emulator", "--yes", ...flags], options),
    read: async (thread, options) =>
      (await json(["watch", thread, "--emulator", "--once"], options)).items,
    textOf: (name) => readFile(join(home, name), "utf8").catch(() => undefined),
    async save(name, text, options) {
      await mkdir(dirname(join(home, name)), { recursive: true });
      await writeFile(join(home, name), text, options);
      return join(home, name);
    },
  };
}
