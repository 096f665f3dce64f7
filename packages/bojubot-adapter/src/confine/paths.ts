import { lstatSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

export const exists = (path: string): boolean =>
  lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** Where a path leads through links, though its end may not exist yet. Throws at a broken link. */
function realPath(path: string): string {
  if (exists(path) || dirname(path) === path) return realpathSync.native(path);
  return join(realPath(dirname(path)), basename(path));
}

/** The names that lead from a folder down to a path. Undefined if it is not inside. */
export function namesBelow(folder: string, path: string): string[] | undefined {
  const way = relative(folder, path);
  const names = way === "" ? [] : way.split(sep);
  return names[0] === ".." || isAbsolute(way) ? undefined : names;
}

/** The same with links followed. Undefined too if the disk cannot tell. */
export function realNamesBelow(folder: string, path: string): string[] | undefined {
  try {
    return namesBelow(realPath(resolve(folder)), realPath(resolve(path)));
  } catch {
    return undefined;
  }
}
