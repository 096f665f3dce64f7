import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync } from "node:fs";
import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { createEmulator, teamOrganizationId } from "../src/index.ts";

export function temporaryFolder() {
  const directory = realpathSync.native(mkdtempSync(join(tmpdir(), "delta-emulator-")));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true, maxRetries: 5 }));
  return directory;
}

/** Starts a process that ends with the test at the latest. */
export function start(file, args, options = {}) {
  const child = spawn(file, args, { ...options, env: { ...process.env, ...options.env } });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  child.stdin.on("error", () => {});
  const exited = once(child, "close").then(([code, signal]) => ({
    code: code ?? signal,
    ...output,
  }));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
  });
  return { child, exited, ...reading(output) };
}

function reading(output) {
  const lines = () =>
    output.stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const until = (shape) =>
    expect.poll(lines, { interval: 2 }).toContainEqual(expect.objectContaining(shape));
  return { lines, until };
}

/** As `start`, but inside this process. */
function launch({ inProcess: { env, launch } }, args, input) {
  const launched = launch({ args, env, input });
  const output = { stdout: "" };
  const exited = (async () => {
    for await (const text of launched.output) output.stdout += text;
    const { exitCode, killedBy, stderr } = await launched.exit;
    return { code: exitCode ?? killedBy, ...output, stderr };
  })();
  const process = { stop: launched.stop, exited, ...reading(output) };
  onTestFinished(() => stop(process));
  return process;
}

/** The `code` of a process that something other than its own `child.kill` has killed. */
export const KILLED = process.platform === "win32" ? 1 : "SIGKILL";

export const as = (id) => ["--source", "test", "--external-id", id];

/** Runs commands inside this process. `real` does the same with a process for each. */
function drive(computer, isReal = false) {
  function begin(args, input) {
    if (!isReal) return launch(computer, ["--json", ...args], input);
    const started = start(process.execPath, [computer.path, "--json", ...args], {
      env: computer.env,
    });
    if (input !== undefined) started.child.stdin.end(input);
    return started;
  }
  const open = (...args) => begin(args);
  const run = async (...args) => JSON.parse((await open(...args).exited).stdout);
  return {
    ...computer,
    real: isReal ? undefined : drive(computer, true),
    begin,
    open,
    run,
    status: (thread) => run("thread", "status", thread, ...as(computer.env.DELTA_EMULATOR_USER)),
    async create(...flags) {
      const args = as(computer.env.DELTA_EMULATOR_USER);
      return (await run("thread", "create", ...args, ...flags)).thread_id;
    },
    /** Resolves to each receipt's disposition, followed by the error's code if there is one. */
    async append(thread, records, ...flags) {
      const args = ["thread", "append", thread, ...as(computer.env.DELTA_EMULATOR_USER), ...flags];
      const append = begin(args, Buffer.isBuffer(records) ? records : jsonLines(records));
      await append.exited;
      return append.lines().map((line) => line.disposition ?? line.error.code);
    },
    async watch(...args) {
      const watch = open("thread", "watch", ...args);
      await watch.until({ type: "children" });
      return { ...watch, frames: (type) => watch.lines().filter((frame) => frame.type === type) };
    },
  };
}

export function setup(settings = {}) {
  const directory = temporaryFolder();
  const emulator = createEmulator({ directory });
  const computer = (user, options) => drive(emulator.computer(user, options));
  return {
    directory,
    emulator,
    computer,
    ada: computer("ada", settings),
    bo: computer("bo", settings),
  };
}

export const local = ["--acknowledge", "local"];

export const intent = (visibility) => [
  "--organization",
  teamOrganizationId,
  "--visibility",
  visibility,
];

/** Ada's thread, which Bo can open by `url`. */
export async function setupShared(settings = {}) {
  const world = setup(settings);
  const id = await world.ada.create(...intent("organization"));
  return { ...world, id, url: world.emulator.threads()[0].url };
}

export const jsonLines = (records) => records.map((value) => `${JSON.stringify(value)}\n`).join("");

export const record = (sequence, update, turnSequence) => ({
  schemaVersion: 1,
  sequence,
  turnSequence,
  update,
});
export const message = (text, messageId = text, sessionUpdate = "agent_message") => ({
  sessionUpdate,
  messageId,
  content: [{ type: "text", text }],
});
export const said = (sequence, turn) => record(sequence, message(`text ${sequence}`), turn);
export const running = (sequence) =>
  record(sequence, { sessionUpdate: "state_update", state: "running" }, sequence);
export const idle = (sequence, turn) =>
  record(sequence, { sessionUpdate: "state_update", state: "idle" }, turn);

export const git = (cwd, ...args) =>
  execFileSync("git", ["-c", "user.name=Ada", "-c", "user.email=ada@example.com", ...args], {
    cwd,
    stdio: "pipe",
  });

export function writeFiles(directory, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), text);
  }
}

export function createCheckout(parent, files = { "note.md": "first" }) {
  const directory = join(parent, "checkout");
  writeFiles(directory, files);
  git(parent, "init", "--bare", "remote.git");
  git(directory, "init");
  git(directory, "add", ".");
  git(directory, "commit", "--no-gpg-sign", "-m", "Start");
  git(directory, "remote", "add", "origin", join(parent, "remote.git"));
  git(directory, "push", "origin", "HEAD");
  return directory;
}

export const textAt = (...path) =>
  existsSync(join(...path)) ? readFileSync(join(...path), "utf8") : undefined;

export async function stop(process, signal = "SIGTERM") {
  if (process.child) process.child.kill(signal);
  else process.stop();
  return process.exited;
}

/** Ada's thread with her checkout attached. `mount` syncs it, and `join` mounts it for Bo. */
export async function setupFiles(files, settings) {
  const world = await setupShared(settings);
  const { ada, bo, id, url } = world;
  const checkout = createCheckout(world.directory, files);
  const created = await ada.run("worktree", "create", checkout);
  const { reference } = await ada.run("worktree", "attach", created.reference, "--thread", id);
  return {
    ...world,
    checkout,
    reference,
    async mount(computer = ada) {
      const process = computer.open(
        "worktree",
        "mount",
        reference,
        checkout,
        "--existing-checkout",
      );
      await process.until({ operation: "mounted", reference, directory: checkout });
      return process;
    },
    async join(thread = url, computer = bo) {
      const process = computer.open("thread", "mount", thread, "--owner", "session");
      await process.until({ operation: "mounted" });
      const [ready] = process.lines();
      return { ...process, ready, files: ready.worktrees[0]?.directory };
    },
  };
}
