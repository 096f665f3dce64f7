import { randomUUID } from "node:crypto";
import { readdir, rm, stat, writeFile } from "node:fs/promises";
import { uptime } from "node:os";
import { join } from "node:path";
import { systemClock } from "@delta-bridge/outbox";
import { refusal } from "../problems.ts";
import { makePrivateDirectory } from "./state-directory.ts";
import { isMissing } from "./stored.ts";

/** A holder in this process is most likely closing, which includes a last upload of its files. */
const PATIENCE_MS = { thisProcess: 20_000, otherProcess: 1000 };
const CLOCK_SLACK_MS = 60_000;

// A reloaded plugin has the same process id but new module state, so claims are listed on the
// process itself. Reloading the whole window empties the list, and so frees them.
const CLAIMS = Symbol.for("delta-bridge.claims");
const liveClaims = () => ((process as { [CLAIMS]?: Set<string> })[CLAIMS] ??= new Set());

const pidOf = (claim: string) => Number.parseInt(claim, 10);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    // Also when it belongs to another user: then the id has been reused.
    return false;
  }
}

async function isLive(directory: string, claim: string): Promise<boolean> {
  if (pidOf(claim) === process.pid) return liveClaims().has(claim);
  if (!isRunning(pidOf(claim))) return false;
  try {
    // Process ids start over with the computer.
    const { mtimeMs } = await stat(join(directory, claim));
    return mtimeMs > Date.now() - uptime() * 1000 - CLOCK_SLACK_MS;
  } catch (error) {
    if (isMissing(error)) return false;
    throw error;
  }
}

async function findRival(directory: string, own: string): Promise<string | undefined> {
  for (const claim of await readdir(directory)) {
    if (claim === own) continue;
    if (await isLive(directory, claim)) return claim;
    await rm(join(directory, claim), { force: true });
  }
  return undefined;
}

type Release = () => Promise<void>;

/**
 * One round. Each contender leaves a claim and then looks for others, so two can both lose but
 * never both win. Resolves to the release, or to the claim that stood in the way.
 */
async function contend(directory: string): Promise<Release | string> {
  const claim = `${process.pid}-${randomUUID()}`;
  const release = async () => {
    liveClaims().delete(claim);
    await rm(join(directory, claim), { force: true });
  };
  await makePrivateDirectory(directory);
  liveClaims().add(claim);
  try {
    await writeFile(join(directory, claim), "", { mode: 0o600 });
    const rival = await findRival(directory, claim);
    if (rival !== undefined) await release();
    return rival ?? release;
  } catch (error) {
    await release().catch(() => undefined);
    throw error;
  }
}

/** Takes the lock that `directory` stands for, if it is free. */
export async function tryLock(directory: string): Promise<Release | undefined> {
  const outcome = await contend(directory);
  return typeof outcome === "string" ? undefined : outcome;
}

/** Takes the lock that `directory` stands for, waiting a while for its holder to let go. */
export async function acquireLock(directory: string, signal: AbortSignal): Promise<Release> {
  for (const start = Date.now(); ;) {
    const outcome = await contend(directory);
    if (typeof outcome !== "string") return outcome;
    const holder = pidOf(outcome) === process.pid ? "thisProcess" : "otherProcess";
    if (Date.now() - start > PATIENCE_MS[holder]) {
      const cause = `This chat's thread is in use by process ${pidOf(outcome)}.`;
      throw refusal("locked", cause, "Close the chat there, then retry.");
    }
    await systemClock.sleep(20 + Math.random() * 60, signal);
  }
}
