import { realpath } from "node:fs/promises";
import { posix, win32 } from "node:path";

// Delta may spell a folder's path differently from how we gave it.

/** Drops the `\\?\` that Windows puts before a resolved path. Git does not accept it. */
export const withoutLongPathPrefix = (path: string) =>
  path.replace(/^\\\\\?\\(?=[a-z]:)/i, "").replace(/^\\\\\?\\UNC\\/i, "\\\\");

/** Equal for all spellings of an absolute path that the system takes to be the same by default. */
export function pathKey(path: string, platform = process.platform): string {
  if (platform === "win32") return win32.resolve(withoutLongPathPrefix(path)).toLowerCase();
  const resolved = posix.resolve(path);
  return platform === "darwin" ? resolved.normalize("NFC").toLowerCase() : resolved;
}

const realKey = async (path: string) => pathKey(await realpath(path).catch(() => path));

/** Whether two paths lead to the same folder, also through a link such as macOS's `/tmp`. */
export const isSameFolder = async (one: string, other: string) =>
  (await realKey(one)) === (await realKey(other));
