import { readdir, stat } from "node:fs/promises";
import { isAbsolute, join, relative, resolve } from "node:path";
import { readPrivatePath, type PrivatePath } from "@delta-bridge/acp-records";

/** Past this many files the search gives up, and reports nothing rather than something untrue. */
const MAX_FILES = 200_000;
const SKIPPED = new Set([".git", "node_modules"]);

const exists = (path: string) => stat(path).then(Boolean, () => false);

/** A glob outside the root cannot be searched for, so the folder that it starts from must do. */
async function isThere({ places }: PrivatePath, root: string) {
  for (const place of places) {
    const way = relative(root, place);
    const isOutside = way.startsWith("..") || isAbsolute(way);
    if (await exists(isOutside ? place.replace(/[\\/][^\\/]*[*?].*/, "") : place)) return true;
  }
  return false;
}

/** The private paths that match no file or folder, and so protect nothing yet. */
export async function unmatchedPrivatePaths(options: {
  privatePaths?: readonly string[] | undefined;
  /** What the paths are relative to. */
  root: string;
  /** Absolute paths to match, whether or not they exist. Default: what is on the disk. */
  among?: readonly string[] | undefined;
  signal?: AbortSignal | undefined;
}): Promise<string[]> {
  const { privatePaths = [], root, among, signal } = options;
  if (among)
    return privatePaths.filter(
      (entry) => !among.some((path) => readPrivatePath(entry, root).covers(path)),
    );
  const left = new Map<string, PrivatePath>();
  for (const entry of privatePaths.filter((each) => each.trim())) {
    const read = readPrivatePath(entry, root);
    if (!(await isThere(read, root))) left.set(entry, read);
  }

  let seen = 0;
  for (const folders = [root]; left.size > 0 && folders.length > 0;) {
    signal?.throwIfAborted();
    const folder = folders.pop() ?? root;
    for (const child of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      if (++seen > MAX_FILES) return [];
      const path = join(folder, child.name);
      for (const [entry, read] of left) if (read.covers(path)) left.delete(entry);
      if (child.isDirectory() && !SKIPPED.has(child.name)) folders.push(path);
    }
  }

  // The command gives each entry twice: as typed, and from the terminal's folder.
  const twinOf = (entry: string) =>
    privatePaths.find((other) => other !== entry && resolve(other) === resolve(entry));
  return [...left.keys()].filter((entry) => {
    const twin = twinOf(entry);
    return twin === undefined || (left.has(twin) && entry !== resolve(entry));
  });
}
