import { randomInt } from "node:crypto";
import { existsSync, readFileSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { hasCode } from "../errors.ts";
import { listFolder, replaceFile } from "../storage/files.ts";
import { processExists } from "../storage/processes.ts";

// The commands that are running are listed on the server, so that real and simulated processes can
// each tell whether the other is alive.

export interface Entry {
  pid: number;
  home: string;
  argv: string[];
}

/** Above every real ID, so that a signal sent to a simulated one can hit nothing. */
const firstSimulatedPid = 2 ** 32;

/** It holds the ID of the real process, with which it ends at the latest. */
export const newSimulatedPid = (): number =>
  randomInt(1, 2 ** 20) * firstSimulatedPid + process.pid;

export const isSimulated = (pid: number): boolean => pid >= firstSimulatedPid;

const entryPath = (server: string, pid: number | string) => join(server, "running", String(pid));

/** Changes in here wake every watch and mount. */
export const signalsFolder = (server: string): string => join(server, "signals");

export function isAlive(server: string, pid: number): boolean {
  if (!isSimulated(pid)) return processExists(pid);
  return existsSync(entryPath(server, pid)) && processExists(pid % firstSimulatedPid);
}

export const addEntry = (server: string, entry: Entry): void =>
  replaceFile(entryPath(server, entry.pid), JSON.stringify(entry));

/** An entry can go at any moment, and so can the whole folder at the end of a test. */
function unlessGone<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (hasCode(error, "ENOENT")) return undefined;
    throw error;
  }
}

export const removeEntry = (server: string, pid: number): void =>
  unlessGone(() => unlinkSync(entryPath(server, pid)));

/** Also removes the entries of killed processes, before the system reuses their IDs. */
export function liveEntries(server: string): Entry[] {
  return listFolder(join(server, "running")).flatMap((name) => {
    if (!isAlive(server, Number(name))) removeEntry(server, Number(name));
    const text = unlessGone(() => readFileSync(entryPath(server, name), "utf8"));
    return text === undefined ? [] : (JSON.parse(text) as Entry);
  });
}

export const wakeAll = (server: string): void =>
  replaceFile(join(signalsFolder(server), "wake"), "");

const orphanMark = (server: string, pid: number) => join(signalsFolder(server), `orphan-${pid}`);

/** From now on the process's owner counts as dead. */
export const orphan = (server: string, pid: number): void =>
  replaceFile(orphanMark(server, pid), "");

export const isOrphaned = (server: string, pid: number): boolean =>
  existsSync(orphanMark(server, pid));
