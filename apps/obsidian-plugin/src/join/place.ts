import { SessionError } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";

/**
 * Joined folders go in here. A teammate chooses the title that names them, and some top-level
 * folder names have a special meaning.
 */
export const JOINED_FOLDERS = "Shared";

const MAX_NAME_LENGTH = 60;
/** Characters that some file system forbids in a name, or that would break a link to a note. */
const UNFIT = /[\\/:*?"<>|#^[\]]/g;
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A new folder named after a thread, as Obsidian's path. */
export function folderFor(title: string, isTaken: (path: string) => boolean): string {
  const name = inertLine(title)
    .slice(0, MAX_NAME_LENGTH)
    .toWellFormed()
    .replaceAll(UNFIT, " ")
    .replaceAll(/\s+/g, " ")
    .replaceAll(/^[. ]+|[. ]+$/g, "");
  const first = `${JOINED_FOLDERS}/${name && !RESERVED.test(name) ? name : "Delta thread"}`;
  let path = first;
  for (let number = 2; isTaken(path); number++) path = `${first} ${number}`;
  return path;
}

/**
 * A typed folder name as a path in the vault. Undefined if it is blank. Throws if it is invalid.
 */
export function readFolder(typed: string): string | undefined {
  const names = typed.split(/[\\/]/).flatMap((name) => name.trim() || []);
  if (names.some((name) => name.startsWith(".") || name.search(UNFIT) >= 0)) {
    throw new SessionError({
      code: "invalid_path",
      cause: `“${inertLine(typed)}” cannot be a folder of this vault.`,
      cure: 'Give a name such as Projects/Launch, with no dot at the start and none of : * ? " < > | # ^ [ ]',
    });
  }
  return names.join("/") || undefined;
}
