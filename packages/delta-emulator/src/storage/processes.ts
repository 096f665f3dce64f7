import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { hasCode } from "../errors.ts";
import { Ledger } from "./ledger.ts";

export function processExists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}

/**
 * A killed child keeps its process ID until its parent's event loop runs, which it cannot while
 * that parent waits for a lock. Windows reports such a child as gone.
 */
export function isZombie(pid: number, platform = process.platform): boolean {
  if (platform === "win32") return false;
  try {
    if (platform === "darwin") {
      return execFileSync("/bin/ps", ["-o", "state=", "-p", `${pid}`]).includes("Z");
    }
    return /^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, "utf8"));
  } catch {
    return false;
  }
}

const pause = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

/**
 * Runs `work` while no other process does so for this folder. A dead holder counts as none.
 * As `work` cannot wait, the commands inside one process never meet here, and share its ID.
 */
export function exclusively<Result>(folder: string, work: () => Result): Result {
  const holders = new Ledger<number | null>(folder);
  const isFree = (holder?: number | null) => !holder || !processExists(holder) || isZombie(holder);
  const take = () =>
    holders.commit((holder = null) => ({ state: isFree(holder) ? process.pid : holder })).state;
  while (!isFree(holders.read()) || take() !== process.pid) pause(10);
  try {
    return work();
  } finally {
    holders.commit(() => ({ state: null }));
  }
}
