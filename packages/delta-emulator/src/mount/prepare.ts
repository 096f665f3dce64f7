import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { hasCode } from "../errors.ts";

const scripts = [".delta/prepare", ".agents/prepare"];
const timeoutMs = 60_000;
const isWindows = process.platform === "win32";

function isExecutable(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && (isWindows || (stats.mode & 0o100) !== 0);
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR", "ELOOP")) return false;
    throw error;
  }
}

/** Runs a new checkout's set-up script, without asking. The mount continues even if it fails. */
export function runPrepareScript(directory: string): void {
  const script = scripts.map((path) => join(directory, path)).find(isExecutable);
  if (script === undefined) return;
  const options = { cwd: directory, stdio: "ignore", timeout: timeoutMs } as const;
  if (isWindows) spawnSync("bash", [script], options);
  else spawnSync(script, options);
}
