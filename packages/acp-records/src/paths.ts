import { posix, win32 } from "node:path";

const isWindowsPath = (path: string): boolean => /^(?:[a-z]:[\\/]|\\\\)/i.test(path);

// A path's own shape decides, since a transcript may come from another kind of computer.
const rulesFor = (path: string) => (isWindowsPath(path) ? win32 : posix);

export const isAbsolute = (path: string): boolean => rulesFor(path).isAbsolute(path);

export function absolutePath(path: string, directory: string | undefined): string {
  if (isAbsolute(path) || directory === undefined) return path;
  return rulesFor(directory).join(directory, path);
}

/** Without `.` and `..`, as a tool reads a path before the disk does. */
export const normalized = (path: string): string => rulesFor(path).normalize(path);

/** The way from a folder down to a path, with forward slashes. Undefined if it is not inside. */
export function wayDown(folder: string, path: string): string | undefined {
  // The usual case, without the cost of `relative`.
  if (folder.startsWith("/") && path.startsWith(`${folder}/`) && !/\/\.{0,2}(?:\/|$)/.test(path))
    return path.slice(folder.length + 1);
  const rules = rulesFor(path);
  if (!isAbsolute(folder) || !isAbsolute(path) || rulesFor(folder) !== rules) return undefined;
  const relative = rules.relative(folder, path);
  const isOutside = relative.split(rules.sep)[0] === ".." || rules.isAbsolute(relative);
  return isOutside ? undefined : relative.replaceAll(rules.sep, "/") || ".";
}

/** Relative to the directory if inside it, and whole otherwise. Always with forward slashes. */
export function displayPath(path: string, directory: string | undefined): string {
  const whole = absolutePath(path, directory);
  const inside = directory === undefined ? undefined : wayDown(directory, whole);
  return inside ?? whole.replaceAll(rulesFor(whole).sep, "/");
}
