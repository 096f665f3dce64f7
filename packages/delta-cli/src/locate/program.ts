import { delimiter, isAbsolute, join } from "node:path";
import { whichCommand } from "which-command";
import { loginShellPath } from "./folders.ts";

/** Where a program is, and the PATH on which it finds its own helpers. */
export interface FoundProgram {
  path: string;
  PATH: string;
}

/**
 * Each program of this name on the login shell's PATH, and then on this process's. Relative folders
 * are left out of both, since they would run whatever lies in the current one.
 */
export async function findProgram(
  name: string,
  { signal = new AbortController().signal }: { signal?: AbortSignal } = {},
): Promise<FoundProgram[]> {
  const login = await loginShellPath(process.env, signal).catch(() => undefined);
  const listed = [login, process.env.PATH].flatMap((list) => list?.split(delimiter) ?? []);
  const folders = [...new Set(listed)].filter((folder) => isAbsolute(folder));
  const paths = await Promise.all(folders.map((folder) => whichCommand(join(folder, name))));
  return paths.flatMap((path) => (path ? { path, PATH: folders.join(delimiter) } : []));
}
