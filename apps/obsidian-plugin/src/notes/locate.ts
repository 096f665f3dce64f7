import { realpath, stat } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { within } from "../folders/paths.ts";

export interface Folders {
  vault: string;
  /** Where the chat works, if the thread is the user's own. */
  working?: string | undefined;
}

/** The real path of a plain file, unless a link leads out of the folder. */
export async function fileIn(folder: string, way: string): Promise<string | undefined> {
  try {
    const path = await realpath(join(folder, way));
    const isInside = within(await realpath(folder), path) !== undefined;
    return isInside && (await stat(path)).isFile() ? path : undefined;
  } catch {
    return undefined;
  }
}

/** The real path of a file that a thread names. Undefined if it is missing or outside the vault. */
export async function locate(remote: string, { vault, working }: Folders) {
  if (remote.split(/[\\/]/).includes("..")) return undefined;
  const whole = working && !isAbsolute(remote) ? join(working, remote) : remote;
  const way = isAbsolute(whole) ? within(vault, whole) : undefined;
  return way === undefined ? undefined : fileIn(vault, way);
}
