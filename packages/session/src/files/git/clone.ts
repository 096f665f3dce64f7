import { rename } from "node:fs/promises";
import { join } from "node:path";
import { removeStored } from "../../device/stored.ts";
import { plainGit } from "./run.ts";

/**
 * Whether a checkout has real history, and not just the empty commit that we make for a plain
 * folder.
 */
export async function hasRealHistory(checkout: string): Promise<boolean> {
  const touched = ["log", "-1", "--format=%H", "HEAD", "--", "."];
  return (await plainGit(checkout, touched).catch(() => "")) !== "";
}

/** Gives a folder that has a checkout's files that checkout's history too. It writes no other file. */
export async function makeClone(folder: string, checkout: string) {
  const url = await plainGit(checkout, ["config", "--get", "remote.origin.url"]);
  // Cloned next to its destination, since a rename cannot cross disks. Its name starts with a dot,
  // so it is never shared.
  const draft = join(folder, ".clone");
  try {
    const how = ["--quiet", "--no-checkout", "--no-local", "--template=", "--origin=origin"];
    await plainGit(folder, ["clone", ...how, "--", checkout, draft]);
    await plainGit(draft, ["remote", "set-url", "--", "origin", url]);
    await plainGit(draft, ["read-tree", "HEAD"]);
    // Commits on no branch are easily lost.
    const branch = await plainGit(draft, ["symbolic-ref", "-q", "HEAD"], { alsoFine: [1] });
    if (branch === "") {
      await plainGit(draft, ["update-ref", "refs/heads/delta-thread", "HEAD"]);
      await plainGit(draft, ["symbolic-ref", "HEAD", "refs/heads/delta-thread"]);
    }
    await rename(join(draft, ".git"), join(folder, ".git"));
  } finally {
    await removeStored(draft);
  }
}
