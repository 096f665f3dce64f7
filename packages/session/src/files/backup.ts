import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { isMissing } from "../device/stored.ts";
import { git, nulSeparated } from "./git.ts";

const BACKUPS = "refs/delta-bridge/backups";
const BACKUPS_KEPT = 50;

const IDENTITY = ["-c", "user.name=Delta Bridge", "-c", "user.email=delta-bridge@localhost"];

/** Stores the syncable files as a Git tree, through a copy of the index so the user's is untouched. */
async function writeTree(directory: string): Promise<string> {
  const scratch = await mkdtemp(join(tmpdir(), "delta-bridge-index-"));
  const env = { GIT_INDEX_FILE: join(scratch, "index") };
  try {
    const index = resolve(directory, await git(directory, ["rev-parse", "--git-path", "index"]));
    // Git compares the index's own time with its entries' to tell which files it must read again.
    await cp(index, env.GIT_INDEX_FILE, { preserveTimestamps: true }).catch((error: unknown) => {
      if (!isMissing(error)) throw error;
    });
    await git(directory, ["add", "--all"], env);
    return await git(directory, ["write-tree"], env);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Keeps a copy of all that a mount could overwrite, outside the user's branches. Gives its tree. */
export async function backUp(directory: string): Promise<string> {
  const tree = await writeTree(directory);
  const format = "--format=%(refname) %(tree)";
  const listed = await git(directory, ["for-each-ref", "--sort=-refname", format, BACKUPS]);
  const backups = listed.split("\n").filter(Boolean);
  if (backups[0]?.endsWith(tree)) return tree;

  const message = "Files as they were before or after a Delta mount";
  const commit = await git(directory, [
    ...IDENTITY,
    "commit-tree",
    "--no-gpg-sign",
    "-m",
    message,
    tree,
  ]);
  const name = new Date().toISOString().replaceAll(/[:.]/g, "-");
  await git(directory, ["update-ref", `${BACKUPS}/${name}`, commit]);
  for (const old of backups.slice(BACKUPS_KEPT - 1)) {
    await git(directory, ["update-ref", "-d", old.slice(0, old.indexOf(" "))]);
  }
  return tree;
}

/** The paths that differ between two trees. If Git has dropped the older one, that is all of them. */
export async function changedPaths(directory: string, from: string, to: string): Promise<string[]> {
  const list = (args: string[]) => git(directory, args).then(nulSeparated);
  return list(["diff-tree", "-r", "-z", "--name-only", from, to]).catch(() =>
    list(["ls-tree", "-r", "-z", "--name-only", to]),
  );
}
