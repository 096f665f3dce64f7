import { readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { entryAt, exists } from "../disk.ts";
import { hasCredentials, settleAddress } from "./address.ts";
import { git, gitBytes, nulSeparated } from "./run.ts";

// What we ask of the user's own repository. Nothing here writes to it.

const BATCH_BYTES = 16_000_000;

/** The top level of the checkout that a folder lies in, and its Git directory. Starts no process. */
export async function checkoutAround(folder: string) {
  for (let top = folder; ; top = dirname(top)) {
    const dotGit = join(top, ".git");
    if ((await entryAt(dotGit))?.isFile()) {
      const named = /^gitdir: (.+)/.exec(await readFile(dotGit, "utf8"))?.[1];
      if (named) return { top, gitDirectory: resolve(top, named.trim()) };
    } else if (await exists(join(dotGit, "HEAD"))) return { top, gitDirectory: dotGit };
    if (dirname(top) === top) return undefined;
  }
}

/** The remote and the last pushed commit, if the folder is the top level of a checkout that has both. */
export async function pushedState(folder: string) {
  if ((await checkoutAround(folder))?.top !== folder) return undefined;
  const remotes = (await git(folder, ["remote"])).split("\n").filter(Boolean);
  const remote = remotes.length === 1 ? remotes[0] : remotes.find((name) => name === "origin");
  const head = await git(folder, ["rev-parse", "-q", "--verify", "HEAD"], { alsoFine: [1] });
  if (remote === undefined || head === "") return undefined;

  const unpushed = ["rev-list", "--boundary", head, "--not", `--remotes=${remote}`, "--"];
  const listed = await git(folder, unpushed);
  const commit = listed === "" ? head : /^-(\w+)/m.exec(listed)?.[1];
  // `insteadOf` may turn a short name into an address, or add a token to one.
  const expanded = await git(folder, ["remote", "get-url", "--", remote]);
  const url = hasCredentials(expanded)
    ? await git(folder, ["config", "--get", `remote.${remote}.url`])
    : expanded;
  return commit === undefined ? undefined : { url: settleAddress(url, folder), commit };
}

export interface TreeEntry {
  path: string;
  mode: string;
  id: string;
  bytes: number;
}

export const isSubmodule = ({ mode }: TreeEntry) => mode === "160000";
export const isPlainFile = ({ mode }: TreeEntry) => mode.startsWith("100");

export async function entriesOf(folder: string, tree: string): Promise<TreeEntry[]> {
  return nulSeparated(await git(folder, ["ls-tree", "-r", "-l", "-z", tree])).map((line) => {
    const tab = line.indexOf("\t");
    const [mode = "", , id = "", size] = line.slice(0, tab).split(/ +/);
    return { path: line.slice(tab + 1), mode, id, bytes: Number(size) || 0 };
  });
}

/** The stored bytes of these files, read a batch at a time. */
export async function* contentsOf(folder: string, entries: readonly TreeEntry[]) {
  for (let next = 0; next < entries.length;) {
    const batch: TreeEntry[] = [];
    for (let size = 0, entry; size < BATCH_BYTES && (entry = entries[next]); next++) {
      batch.push(entry);
      size += entry.bytes;
    }
    const input = batch.map(({ id }) => `${id}\n`).join("");
    const output = await gitBytes(folder, ["cat-file", "--batch"], { input });
    let at = 0;
    for (const { path, bytes } of batch) {
      const start = output.indexOf("\n", at) + 1;
      if (!output.toString("latin1", at, start).includes(" blob "))
        throw new Error(`The repository in ${folder} lacks the content of ${path}`);
      yield { path, bytes: output.subarray(start, start + bytes) };
      at = start + bytes + 1;
    }
  }
}

/** Every path that a commit or its ancestors ever had. */
export async function pathsEverIn(folder: string, commit: string): Promise<Set<string>> {
  const added = ["--format=", "--name-only", "-z", "--diff-filter=A", "--no-renames"];
  const whateverTheSettings = ["--root", "-m", "--no-show-signature"];
  return new Set(
    nulSeparated(await git(folder, ["log", ...added, ...whateverTheSettings, commit, "--"])),
  );
}

/** A filter's program may be missing. Without it, a file that has to be read again counts as changed. */
async function withoutFilters(folder: string): Promise<string[]> {
  const listing = ["config", "--name-only", "--get-regexp", "^filter\\."];
  const keys = (await git(folder, listing, { alsoFine: [1] })).split("\n").filter(Boolean);
  return [...new Set(keys.map((key) => key.slice(0, key.lastIndexOf("."))))].flatMap((filter) =>
    ["clean=", "process=", "required=false"].flatMap((value) => ["-c", `${filter}.${value}`]),
  );
}

/** The paths that the user's Git calls changed since a commit. What a sparse checkout leaves out is not. */
export async function changedSince(folder: string, commit: string): Promise<Set<string>> {
  const status = ["status", "--porcelain", "-z", "--no-renames", "-uno", "--ignore-submodules"];
  const [edited, committed, index] = await Promise.all([
    git(folder, [...(await withoutFilters(folder)), ...status]),
    git(folder, ["diff-tree", "-r", "-z", "--name-only", "--no-renames", commit, "HEAD"]),
    git(folder, ["ls-files", "-z", "-t"]),
  ]);
  const skipped = new Set(nulSeparated(index).filter((line) => line.startsWith("S ")));
  return new Set([
    ...nulSeparated(edited).map((line) => line.slice(3)),
    ...nulSeparated(committed).filter((path) => !skipped.has(`S ${path}`)),
  ]);
}
