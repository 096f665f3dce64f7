import { realpath, stat } from "node:fs/promises";
import { isAbsolute, join, relative, sep } from "node:path";

export interface Folders {
  vault: string;
  /** The folder that is in sync with the thread, if any. */
  synced: string | null;
  /** Where the chat works, if the thread is the user's own. */
  working?: string | undefined;
}

/** The way from a folder down to a path. Undefined if the path is not inside it. */
function within(folder: string, path: string): string | undefined {
  const way = relative(folder, path);
  return isAbsolute(way) || way.split(sep)[0] === ".." ? undefined : way;
}

/** The real path of a plain file, unless a link leads out of the folder. */
async function fileIn(folder: string, way: string): Promise<string | undefined> {
  try {
    const path = await realpath(join(folder, way));
    const isInside = within(await realpath(folder), path) !== undefined;
    return isInside && (await stat(path)).isFile() ? path : undefined;
  } catch {
    return undefined;
  }
}

/**
 * This computer's copy of a file that a thread names, never outside `folders`. A teammate's path
 * starts with the place of their checkout, so the longest ending that exists in ours is taken.
 */
export async function locate(remote: string, { vault, synced, working }: Folders) {
  const parts = remote.split(/[\\/]/);
  if (parts.includes("..")) return undefined;
  const folder = synced ?? vault;
  const whole = !synced && working && !isAbsolute(remote) ? join(working, remote) : remote;
  const own = isAbsolute(whole) ? within(folder, whole) : undefined;
  const endings = synced ? parts.map((_, index) => parts.slice(index).join(sep)) : [];
  for (const way of own === undefined ? endings : [own]) {
    const path = await fileIn(folder, way);
    if (path) return { path, inVault: within(await realpath(vault), path)?.replaceAll(sep, "/") };
  }
  return undefined;
}
