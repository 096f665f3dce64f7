import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { hashOf } from "../../device/stored.ts";
import { entryAt, exists } from "../disk.ts";
import { checkoutAround } from "./own-repository.ts";

const UNDER_WAY = ["MERGE_HEAD", "rebase-merge", "rebase-apply"];
const BRINGS_OTHER_FILES = /\t(checkout|merge|pull|rebase|commit \(merge\))/;
/** `git stash` also logs a reset, but one that stays on the same commit. */
const RESETS_ELSEWHERE = /^(\w+) (?!\1)[^\t]*\treset:/;
/** A lock that is older was left by a crash. */
const LOCK_LASTS_MS = 10_000;

const textOf = (path: string) => readFile(path, "utf8").catch(() => "");

/** During a switch, Git changes the files before it updates HEAD. */
async function untilGitIsDone(gitDirectory: string) {
  for (let waitedMs = 0; waitedMs < LOCK_LASTS_MS; waitedMs += 50) {
    const lock = await entryAt(join(gitDirectory, "index.lock"));
    if (!lock || (waitedMs === 0 && Date.now() - lock.mtimeMs > LOCK_LASTS_MS))
      return waitedMs > 0 ? setTimeout(50) : undefined;
    await setTimeout(50);
  }
}

/**
 * A mark that changes at each branch switch, merge, rebase or reset in the checkout around a folder,
 * and not at a commit. Undefined outside any checkout. Starts no process.
 */
export async function headMark(folder: string): Promise<string | undefined> {
  const { gitDirectory } = (await checkoutAround(folder)) ?? {};
  if (gitDirectory === undefined) return undefined;
  await untilGitIsDone(gitDirectory);
  const [head, log, ...underWay] = await Promise.all([
    textOf(join(gitDirectory, "HEAD")),
    textOf(join(gitDirectory, "logs", "HEAD")),
    ...UNDER_WAY.map((name) => exists(join(gitDirectory, name))),
  ]);
  const lastMove = log
    .split("\n")
    .findLast((line) => BRINGS_OTHER_FILES.test(line) || RESETS_ELSEWHERE.test(line));
  return hashOf(JSON.stringify([head.startsWith("ref:") && head, lastMove, underWay]));
}
