import { mkdir, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { removeStored } from "../../device/stored.ts";
import { entryAt, exists, foldersAbove, readWithin, wayDown } from "../disk.ts";
import { checkoutAround } from "./own-repository.ts";
import { git, nulEnded, nulSeparated, type GitOptions } from "./run.ts";

type Ask = (args: string[], options?: GitOptions) => Promise<string>;

/** What the user's Git says of some paths in a folder. */
export interface GitView {
  ignored: Set<string>;
  /** Stored through a program, such as LFS or an encryption, that our checkout does not run. */
  filtered: Set<string>;
}

/** Git needs a repository to read a folder's `.gitignore` files and the user's global ones. */
async function withEmptyRepository<T>(folder: string, work: (ask: Ask) => Promise<T>) {
  const empty = await mkdtemp(join(tmpdir(), "delta-bridge-git-"));
  try {
    await Promise.all([
      writeFile(join(empty, "HEAD"), "ref: refs/heads/main\n"),
      ...["objects", "refs"].map((name) => mkdir(join(empty, name))),
    ]);
    const place = [`--git-dir=${empty}`, `--work-tree=${folder}`];
    return await work((args, options) => git(folder, [...place, ...args], options));
  } finally {
    await removeStored(empty);
  }
}

/**
 * If a surrounding repository ignores the whole folder, its rules do not apply: the user chose to
 * share the folder.
 */
async function asUsersGit<T>(folder: string, work: (ask: Ask) => Promise<T>): Promise<T> {
  const { top } = (await checkoutAround(folder)) ?? {};
  const ask: Ask = (args, options) => git(folder, args, options);
  const isIgnoredBy = async (outer: string) => {
    const way = wayDown(outer, folder) ?? "";
    return (await matching((args, options) => git(outer, args, options), [way])).size > 0;
  };
  const hasSay = top === folder || (top !== undefined && !(await isIgnoredBy(top)));
  return hasSay ? work(ask) : withEmptyRepository(folder, work);
}

/** `./` keeps a name that starts with a colon from being read as an instruction. */
async function matching(ask: Ask, paths: readonly string[]): Promise<Set<string>> {
  const input = nulEnded(paths.map((path) => `./${path}`));
  const listed = await ask(["check-ignore", "--no-index", "-z", "--stdin"], {
    input,
    alsoFine: [1],
  });
  return new Set(nulSeparated(listed).map((path) => path.slice(2)));
}

async function ignoredAmong(ask: Ask, paths: readonly string[]): Promise<Set<string>> {
  const ignored = await matching(ask, paths);
  if (ignored.size > 0)
    for (const tracked of nulSeparated(await ask(["ls-files", "-z"]))) ignored.delete(tracked);
  return ignored;
}

async function filteredAmong(ask: Ask, paths: readonly string[]): Promise<Set<string>> {
  const input = nulEnded(paths);
  const fields = (await ask(["check-attr", "-z", "--stdin", "filter"], { input })).split("\0");
  return new Set(paths.filter((_, at) => !/^un(specified|set)$/.test(fields[at * 3 + 2] ?? "")));
}

/** Sorts paths by the repository within the folder that they lie in. Git refuses any beyond a link. */
async function byRepository(folder: string, paths: readonly string[]) {
  const kinds = new Map<string, "link" | "repository" | "folder">();
  const groups = new Map<string, string[]>();
  async function kindOf(above: string) {
    if ((await entryAt(join(folder, above)))?.isSymbolicLink()) return "link";
    const hasGit = await exists(join(folder, above, ".git"));
    const isTop =
      hasGit && (await checkoutAround(join(folder, above)))?.top === join(folder, above);
    return isTop ? "repository" : "folder";
  }
  for (const path of paths) {
    let top = "";
    for (const above of foldersAbove(path)) {
      if (!kinds.has(above)) kinds.set(above, await kindOf(above));
      if (kinds.get(above) === "folder") continue;
      top = above;
      break;
    }
    if (kinds.get(top) === "link") continue;
    if (!groups.get(top)?.push(path)) groups.set(top, [path]);
  }
  return groups;
}

/** Goes by the ignore files in the user's folder, never by those in the thread. */
export async function gitViewOf(folder: string, paths: readonly string[]): Promise<GitView> {
  const groups = await byRepository(folder, paths);
  const all = [...groups.values()].flat();
  if (all.length === 0) return { ignored: new Set(), filtered: new Set() };
  const [ignored, filtered] = await asUsersGit(folder, (ask) =>
    Promise.all([ignoredAmong(ask, all), filteredAmong(ask, all)]),
  );
  groups.delete("");
  for (const [top, inner] of groups) {
    const ways = inner.map((path) => path.slice(top.length + 1));
    // We cannot tell what an unreadable repository ignores, so none of its files are shared.
    const view = await gitViewOf(join(folder, top), ways).catch(() => undefined);
    for (const way of view?.ignored ?? ways) ignored.add(`${top}/${way}`);
    for (const way of view?.filtered ?? []) filtered.add(`${top}/${way}`);
  }
  return { ignored, filtered };
}

/** All that is ignored in a folder now. A folder that is ignored whole is one path. */
export async function allIgnored(folder: string): Promise<string[]> {
  const listing = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  return asUsersGit(folder, async (ask) => {
    const listed = nulSeparated(await ask(listing)).map((path) => path.replace(/\/$/, ""));
    // That list also has folders of which only the contents are ignored.
    return listed.length === 0 ? [] : [...(await matching(ask, listed))];
  });
}

/** The `.gitignore` files that bear on these ones, as they are now. A missing one is empty. */
export async function ignoreFilesAround(folder: string, paths: readonly string[]) {
  const folders = new Set(["", ...paths.flatMap(foldersAbove).map((above) => `${above}/`)]);
  const files: Record<string, string> = {};
  for (const path of [...folders].map((each) => `${each}.gitignore`))
    files[path] = (await readWithin(folder, path))?.toString() ?? "";
  return files;
}

/** What these `.gitignore` files would ignore in a folder, with the user's excludes beside them. */
export async function ignoredBy(
  files: Record<string, string>,
  folder: string,
  paths: readonly string[],
): Promise<Set<string>> {
  if (paths.length === 0 || Object.keys(files).length === 0) return new Set();
  const { top, gitDirectory = "" } = (await checkoutAround(folder)) ?? {};
  const excludes =
    top === folder
      ? await readFile(join(gitDirectory, "info", "exclude"), "utf8").catch(() => "")
      : "";
  const tree = await mkdtemp(join(tmpdir(), "delta-bridge-ignores-"));
  try {
    const all = { ...files, ".gitignore": `${excludes}\n${files[".gitignore"] ?? ""}` };
    for (const [path, text] of Object.entries(all)) {
      await mkdir(dirname(join(tree, path)), { recursive: true });
      await writeFile(join(tree, path), text);
    }
    return await withEmptyRepository(tree, (ask) => matching(ask, paths));
  } finally {
    await removeStored(tree);
  }
}
