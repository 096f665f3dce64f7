import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { systemClock } from "@delta-bridge/outbox";
import { refusal } from "../problems.ts";
import { systemSign, type LifeSign } from "./life-sign.ts";
import { makePrivateDirectory } from "./state-directory.ts";
import { removeStored } from "./stored.ts";

// A lock is a folder. A claim is an empty file in it, named `<process id>-<uuid>.<mark>`, where the
// mark names its holder's sign of life. Version 0.1 wrote no mark.

/** A holder in this process is most likely closing, which includes a last upload of its files. */
const PATIENCE_MS = { thisProcess: 20_000, otherProcess: 1000 };

// A reloaded plugin has the same process id but new module state, so claims are listed on the
// process itself. Reloading the whole window empties the list, and so frees them.
const CLAIMS = Symbol.for("delta-bridge.claims");
const liveClaims = () => ((process as { [CLAIMS]?: Set<string> })[CLAIMS] ??= new Set());

/** A held lock. Call it to release the lock. */
export interface Lock {
  (): Promise<void>;
  /**
   * Writes the claim again after its folder was deleted. Rejects if another process took the lock
   * first.
   */
  restore(): Promise<void>;
}

const pidOf = (claim: string) => Number.parseInt(claim, 10);
const markOf = (claim: string) => /\.([\da-f]+)$/.exec(claim)?.[1];

function lockedBy(claim: string) {
  const cause = `This chat's thread is in use by process ${pidOf(claim)}.`;
  return refusal("locked", cause, "Close the chat there, then retry.");
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch {
    // Also when it belongs to another user: then the id has been reused.
    return false;
  }
}

async function isLive(claim: string, sign: LifeSign): Promise<boolean> {
  const [pid, mark] = [pidOf(claim), markOf(claim)];
  if (pid === process.pid) return liveClaims().has(claim);
  return isRunning(pid) && (mark === undefined || (await sign.isShown(pid, mark)));
}

/**
 * Each contender leaves a claim and then looks for others, so two can both lose but never both win.
 * Resolves to the claim that stands in the way, if one does.
 */
async function stake(directory: string, own: string, sign: LifeSign) {
  await makePrivateDirectory(directory);
  await writeFile(join(directory, own), "", { mode: 0o600 });
  for (const claim of await readdir(directory)) {
    if (claim === own) continue;
    if (await isLive(claim, sign)) return claim;
    await removeStored(join(directory, claim));
  }
  return undefined;
}

/**
 * Reloading a window keeps its process, so other processes would think that its old claim is still
 * held.
 */
function removeWithWindow(path: string): () => void {
  const page = globalThis as Partial<EventTarget>;
  const remove = () => rmSync(path, { force: true });
  page.addEventListener?.("pagehide", remove);
  return () => page.removeEventListener?.("pagehide", remove);
}

/** Tries once. Resolves to the lock, or to the claim that blocked it. */
async function contend(directory: string, sign: LifeSign): Promise<Lock | string> {
  const shown = await sign.show();
  const claim = `${process.pid}-${randomUUID()}${shown.mark ? `.${shown.mark}` : ""}`;
  const path = join(directory, claim);
  const forgetWindow = removeWithWindow(path);
  liveClaims().add(claim);

  async function release() {
    liveClaims().delete(claim);
    shown.end();
    await removeStored(path).finally(forgetWindow);
  }

  async function restore() {
    if (!liveClaims().has(claim)) return;
    const rival = await stake(directory, claim, sign);
    if (rival === undefined) return;
    await removeStored(path);
    throw lockedBy(rival);
  }

  try {
    const rival = await stake(directory, claim, sign);
    if (rival !== undefined) await release();
    return rival ?? Object.assign(release, { restore });
  } catch (error) {
    await release().catch(() => undefined);
    throw error;
  }
}

/** Takes the lock that `directory` stands for, if it is free. */
export async function tryLock(directory: string, sign = systemSign): Promise<Lock | undefined> {
  const outcome = await contend(directory, sign);
  return typeof outcome === "string" ? undefined : outcome;
}

/** Takes the lock that `directory` stands for, waiting a while for its holder to let go. */
export async function acquireLock(directory: string, signal: AbortSignal): Promise<Lock> {
  for (const start = performance.now(); ;) {
    const outcome = await contend(directory, systemSign);
    if (typeof outcome !== "string") return outcome;
    const holder = pidOf(outcome) === process.pid ? "thisProcess" : "otherProcess";
    if (performance.now() - start > PATIENCE_MS[holder]) throw lockedBy(outcome);
    await systemClock.sleep(20 + Math.random() * 60, signal);
  }
}
