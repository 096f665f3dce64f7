import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { plainGit } from "../files/git/run.ts";
import { acceptance, BAD_REQUEST, yesIf, type Answer } from "./answers.ts";
import { PREPARED, write } from "./scratch.ts";
import type { Question, Trial } from "./trial.ts";

const read = (folder: string, path: string) =>
  readFile(join(folder, path), "utf8").catch(() => undefined);

/** Mounts the scratch checkout, as the owner of a shared folder does. */
async function mountOwn(trial: Trial) {
  const { delta, scratch, signal } = trial;
  const { reference, checkout } = await scratch.worktree(signal);
  return { checkout, ...(await trial.keep(delta.mountWorktree(reference, checkout, { signal }))) };
}

/** Has Delta check the thread out, as it does for a teammate who joins. */
async function mountCopy(trial: Trial) {
  const { delta, scratch, thread, signal } = trial;
  const mount = await trial.keep(delta.mountThread(thread, { owner: scratch.id, signal }));
  for (const { directory } of mount.ready.worktrees) scratch.copies.add(directory);
  return mount;
}

async function mountBoth(trial: Trial) {
  const [own, joined] = [await mountOwn(trial), await mountCopy(trial)];
  const copy = joined.ready.worktrees[0]?.directory;
  if (copy === undefined) throw new Error("The thread's mount has no worktree");
  return { own, joined, checkout: own.checkout, copy };
}

/** Writes a file in one folder, and waits for it in the other. */
async function pass(trial: Trial, path: string, from: string, to: string): Promise<void> {
  const text = crypto.randomUUID();
  await write(from, path, text);
  await trial.until(async () => (await read(to, path)) === text);
}

async function remountAfterChanges(trial: Trial): Promise<Answer> {
  const { own, joined, checkout, copy } = await mountBoth(trial);
  await pass(trial, "both.md", checkout, copy);
  await own.stop();
  await trial.until(async () => !(await trial.scratch.isSyncing(trial.signal)));
  await write(checkout, "both.md", "local");
  await write(checkout, "local.md", "local");
  await write(copy, "both.md", "thread");
  await joined.stop();

  const answer = await acceptance(mountOwn(trial), BAD_REQUEST);
  if (answer !== "accepted") return answer;
  await trial.soon(async () => (await read(checkout, "both.md")) !== "local");
  if ((await read(checkout, "local.md")) === undefined) return "resets-local";
  const text = await read(checkout, "both.md");
  return text === "local" ? "keeps-local" : text === "thread" ? "overwrites-local" : "other";
}

/**
 * The order matters: the first question needs a thread without files, and the last may leave files
 * in conflict.
 */
export const FILES: Question[] = [
  {
    id: "emptyMount",
    text: "Mounting a thread without files",
    ask: (trial) => acceptance(mountCopy(trial), BAD_REQUEST),
  },
  {
    id: "noRemote",
    text: "A worktree without a remote",
    async ask({ delta, scratch, signal }) {
      const checkout = await scratch.stage("no-remote", signal);
      await plainGit(checkout, ["remote", "remove", "origin"], { signal });
      return acceptance(delta.createWorktree(checkout, { signal }), BAD_REQUEST);
    },
  },
  {
    id: "mount",
    text: "Attaching and mounting a checkout whose remote is on this disk",
    expected: "accepted",
    ask: (trial) => mountOwn(trial).then(() => "accepted"),
  },
  {
    id: "reattach",
    text: "Attaching it again",
    async ask({ delta, scratch, thread, signal }) {
      const { reference } = await scratch.worktree(signal);
      return acceptance(delta.attachWorktree(reference, thread, { signal }), BAD_REQUEST);
    },
  },
  {
    id: "prepareScript",
    text: "The set-up script of Delta's own copy",
    async ask(trial) {
      const { copy } = await mountBoth(trial);
      await trial.until(() => read(copy, ".delta/prepare"));
      return (await trial.soon(() => read(copy, PREPARED))) ? "runs" : "skipped";
    },
  },
  {
    id: "sync",
    text: "New files pass both ways between the two",
    expected: "yes",
    async ask(trial) {
      const { checkout, copy } = await mountBoth(trial);
      await pass(trial, "out.md", checkout, copy);
      await pass(trial, "in.md", copy, checkout);
      return "yes";
    },
  },
  {
    id: "untrackedFolders",
    text: "A folder with no tracked file",
    async ask(trial) {
      const { checkout, copy } = await mountBoth(trial);
      await write(checkout, "untracked/note.md", "Made-up text");
      await pass(trial, "after.md", checkout, copy);
      return (await trial.soon(() => read(copy, "untracked/note.md"))) ? "synced" : "skipped";
    },
  },
  {
    id: "syncAfterExit",
    text: "A folder is listed as syncing after its mount has exited",
    async ask(trial) {
      await (await mountOwn(trial)).stop();
      return yesIf(await trial.scratch.isSyncing(trial.signal));
    },
  },
  { id: "remount", text: "A remount after both sides changed", ask: remountAfterChanges },
];
