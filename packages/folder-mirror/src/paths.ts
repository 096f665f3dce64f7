import { posix } from "node:path";

export const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
export const parentOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
export const childOf = (parent: string, name: string) => (parent ? `${parent}/${name}` : name);
export const extensionOf = (path: string) => posix.extname(path).toLowerCase();
export const isDotPath = (path: string) => path.startsWith(".") || path.includes("/.");
export const isRuleFile = (path: string) => [".gitignore", ".gitattributes"].includes(nameOf(path));
export const byPath = (a: { path: string }, b: { path: string }) =>
  a.path < b.path ? -1 : Number(a.path > b.path);

/** The folders that hold `path`, outermost first, without the root. */
export function foldersAbove(path: string): string[] {
  const folders = [];
  for (let end = path.indexOf("/"); end >= 0; end = path.indexOf("/", end + 1)) {
    folders.push(path.slice(0, end));
  }
  return folders;
}

/** The same text for all spellings that some file system takes for one name. */
export function fold(name: string): string {
  if (/^[ -~]*$/.test(name)) return name.toLowerCase();
  const visible = name.replace(/[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g, "");
  return visible.normalize("NFD").toLowerCase().toUpperCase().toLowerCase().normalize("NFD");
}

export const temporaryName = (id: string) => `.mirror-${id}.tmp`;
export const isTemporaryName = (name: string) => /^\.mirror-[\da-f-]+\.tmp$/.test(name);

/** Whether the mirror acts as if `path` were not there. */
export function isOffLimits(path: string): boolean {
  const name = fold(nameOf(path));
  if (name === "worktrees") return fold(nameOf(parentOf(path))) === ".delta";
  return name === ".git" || isTemporaryName(name);
}

/** The name of the file that an iCloud placeholder stands for, if `name` is one. */
export const placeholderFor = (name: string) => /^\.(.+)\.icloud$/s.exec(name)?.[1];

// Characters and endings that Windows refuses or drops, devices, and short aliases of other names.
const FORBIDDEN_ON_WINDOWS =
  /[<>:"\\|?*]|[^ -\uffff]|[. ]$|^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(\.|$)|^[^. ]{1,6}~\d+(\.[^.]{1,3})?$/i;

/** Whether a file cannot safely be made at `path`. */
export function isForbidden(path: string, platform: string = process.platform): boolean {
  const isBad = (name: string) =>
    ["", ".", ".."].includes(name) || (platform === "win32" && FORBIDDEN_ON_WINDOWS.test(name));
  return path.split("/").some(isBad) || [...foldersAbove(path), path].some(isOffLimits);
}

export const mayBeConflictCopy = (path: string) => path.includes(" (teammate's version");

/** Where the teammate's side of a conflict goes. `attempt` counts from 1. */
export function conflictPath(path: string, attempt: number): string {
  const extension = posix.extname(path);
  const stem = path.slice(0, path.length - extension.length);
  return `${stem} (teammate's version${attempt > 1 ? ` ${attempt}` : ""})${extension}`;
}
