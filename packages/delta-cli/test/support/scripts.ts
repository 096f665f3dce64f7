import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { onTestFinished } from "vitest";
import { createDeltaCli, DeltaCliError } from "../../src/index.ts";

export const producer = { source: "test", externalId: "session-1" };

export function temporaryFolder() {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "delta-cli-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

const isWindows = process.platform === "win32";

/**
 * Writes a shell script, in which `$HERE` is its own folder, and gives its path. On Windows it needs
 * an extension to be found. execa then reads its first line, and runs it with Git's `sh`.
 */
export function writeScript(name, body) {
  const path = isWindows && !extname(name) ? `${name}.CMD` : name;
  mkdirSync(dirname(path), { recursive: true });
  const prelude = `#!/bin/sh\nGIVEN_PATH=$PATH\nPATH=/usr/bin:/bin\nHERE=$(dirname "$0")`;
  writeFileSync(path, `${prelude}\n${body}\n`, { mode: 0o755 });
  return path;
}

/** Shell code that prints each value as a line of JSON. */
export const print = (...values) => printText(values.map((v) => JSON.stringify(v)).join("\n"));
export const printText = (text) => `printf '%s\\n' '${text.replaceAll("'", `'\\''`)}'`;

// Git's `sh` has process IDs of its own, and its `exec` starts a second Windows process.
export const PID = isWindows ? "$(cat /proc/$$/winpid)" : "$$";
export const HANG = isWindows ? "while :; do sleep 0.1; done" : "exec sleep 600";
export const contract = (min, max) => print({ operation: "contract", min, max });
export const envelope = (code, retryable, more = {}) => ({
  error: { code, message: `Delta says ${code}`, retryable, ...more },
});

/** A `delta` that answers the contract and runs `body` for every other command. */
export function scriptedDelta(body, options = {}) {
  const folder = temporaryFolder();
  const path = writeScript(
    join(folder, "delta"),
    `if [ "$3" = contract ]; then echo >> "$HERE/probes"; ${contract(8, 11)}; exit; fi
     echo ${PID} >> "$HERE/pids"
     printf '%s\\n' "$@" > "$HERE/arguments"
     ${body}`,
  );
  const read = (name) => readFileSync(join(folder, name), { encoding: "utf8", flag: "a+" });
  const lines = (name) => read(name).split("\n").slice(0, -1);
  const pids = () => lines("pids").map(Number);
  const running = () => pids().filter(isRunning);
  onTestFinished(() => running().forEach((pid) => process.kill(pid, "SIGKILL")));
  const delta = createDeltaCli({ path, ...options });
  return { delta, path, folder, read, lines, pids, running };
}

export function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

export async function failureOf(promise) {
  try {
    await promise;
  } catch (error) {
    if (error instanceof DeltaCliError) return error;
    throw error;
  }
  throw new Error("Expected a DeltaCliError, but the call succeeded");
}

export const record = (sequence, update = message(`m${sequence}`, "Hi"), turnSequence?) =>
  JSON.stringify({ schemaVersion: 1, sequence, turnSequence, update });

export const message = (messageId, text, sessionUpdate = "agent_message") => ({
  sessionUpdate,
  messageId,
  content: [{ type: "text", text }],
});
