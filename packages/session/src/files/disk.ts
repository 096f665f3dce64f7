import { realpathSync } from "node:fs";
import { lstat, readdir, readFile } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** Does not follow a link. */
export const entryAt = (path: string) => lstat(path).catch(() => undefined);

export const exists = async (path: string) => (await entryAt(path)) !== undefined;

/** The absolute path with links resolved, even if its last parts do not exist yet. */
export function canonical(given: string): string {
  const path = resolve(given);
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(canonical(dirname(path)), basename(path));
  }
}

/** `path` relative to `folder`, with forward slashes. Undefined if it lies outside. */
export function wayDown(folder: string, path: string): string | undefined {
  const way = relative(folder, path);
  return way.split(sep)[0] === ".." || isAbsolute(way) ? undefined : way.replaceAll(sep, "/");
}

export const isWithin = (folder: string, path: string) => wayDown(folder, path) !== undefined;

/** `a/b/c` gives `a` and `a/b`. */
export const foldersAbove = (path: string) =>
  Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));

/**
 * Normalises a path for matching: ignores case, Unicode form and, as Windows does, a final dot or
 * space.
 */
export const folded = (path: string) =>
  path
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/(?<![. ])[. ]+(?=\/|$)/g, "");

/** Tells whether a path is one of `paths`, or lies in one. */
export function coveredBy(paths: readonly string[]): (path: string) => boolean {
  const chosen = new Set(paths.map(folded));
  if (chosen.size === 0) return () => false;
  return (path) => [path, ...foldersAbove(path)].some((each) => chosen.has(folded(each)));
}

/** Reads a regular file in a folder that teammates can write to. Follows no links. */
export async function readWithin(folder: string, path: string, maxBytes = Infinity) {
  const file = join(canonical(folder), path);
  if (!isWithin(canonical(folder), file) || canonical(dirname(file)) !== dirname(file))
    return undefined;
  const stats = await entryAt(file);
  return stats?.isFile() && stats.size <= maxBytes ? readFile(file) : undefined;
}

/** The plain files below a folder, outside `.git`. */
export async function* filesIn(folder: string, below = ""): AsyncGenerator<string, void, void> {
  const entries = await readdir(join(folder, below), { withFileTypes: true }).catch(() => []);
  for (const entry of entries) {
    const path = below === "" ? entry.name : `${below}/${entry.name}`;
    if (entry.name === ".git") continue;
    if (entry.isDirectory()) yield* filesIn(folder, path);
    else if (entry.isFile()) yield path;
  }
}
