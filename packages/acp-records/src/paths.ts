import { posix, win32 } from "node:path";

const isWindowsPath = (path: string): boolean => /^(?:[a-z]:[\\/]|\\\\)/i.test(path);

// A path's own shape decides, since a transcript may come from another kind of computer.
const rulesFor = (path: string) => (isWindowsPath(path) ? win32 : posix);

export const isAbsolute = (path: string): boolean => rulesFor(path).isAbsolute(path);

export function absolutePath(path: string, directory: string | undefined): string {
  if (isAbsolute(path) || directory === undefined) return path;
  return rulesFor(directory).join(directory, path);
}

/** Relative to the directory if inside it, and whole otherwise. Always with forward slashes. */
export function displayPath(path: string, directory: string | undefined): string {
  const whole = absolutePath(path, directory);
  const rules = rulesFor(whole);
  const slashed = (text: string) => text.replaceAll(rules.sep, "/");
  if (directory === undefined || !isAbsolute(directory) || rulesFor(directory) !== rules) {
    return slashed(whole);
  }
  const relative = rules.relative(directory, whole);
  const isOutside = relative.split(rules.sep)[0] === ".." || rules.isAbsolute(relative);
  return slashed(isOutside ? whole : relative || ".");
}
