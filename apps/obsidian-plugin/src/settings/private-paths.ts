import { join, posix } from "node:path";
import { unmatchedPrivatePaths } from "@delta-bridge/session";
import { lines } from "./schema.ts";

// Edits that the plugin makes to the list of private paths. Paths are relative to the vault.

/** The entries of a list that make a path private. */
export async function entriesFor(list: string, path: string, vault: string): Promise<string[]> {
  const privatePaths = lines(list);
  const among = [join(vault, path)];
  const others = await unmatchedPrivatePaths({ privatePaths, root: vault, among });
  return privatePaths.filter((entry) => !others.includes(entry));
}

/** Adds `./` where a leading space would be trimmed, or `~` or `$HOME` read as the home folder. */
const entryFor = (path: string) => (/^[\s~$%]/.test(path) ? `./${path}` : path);

export const withPath = (list: string, path: string): string =>
  [...new Set([...lines(list), entryFor(path)])].join("\n");

/** Matches an entry that keeps its meaning when it is put in a wikilink's brackets. */
const PLAIN = /^[\p{L}\p{N}\p{M} _/*.-]*[\p{L}\p{N}\p{M}/*]$/u;

/**
 * Adds a new name to an entry. The old name stays, since earlier messages use it. Both go on one
 * line where possible, so that the old one is not reported as matching no file.
 */
function withNewName(entry: string, path: string): string {
  const name = entryFor(path);
  const old = PLAIN.test(entry) && !entry.startsWith("- ") ? `[[${entry}]]` : entry;
  const canShare = old.startsWith("[[") && !/[\]|#^]/.test(name);
  return canShare ? `[[${name}]], was ${old}` : `${name}\n${entry}`;
}

export interface Move {
  from: string;
  to: string;
  isFolder: boolean;
}

/**
 * Updates the list so that what was private before a move stays private. The exception is a single
 * note moved out of a private folder, which stays private only if an entry names it.
 */
export async function afterMove(list: string, move: Move, vault: string): Promise<string> {
  const { from, to, isFolder } = move;
  const covering = (path: string) => entriesFor(list, path, vault);
  if ((await covering(to)).length > 0) return list;
  const [before, around] = [await covering(from), await covering(posix.dirname(from))];
  const own = before.find((entry) => !around.includes(entry));
  if (own === undefined && before.length > 0 && isFolder) return withPath(list, to);
  const inside = `${from.toLowerCase()}/`;
  const moved = lines(list).map((entry) => {
    if (entry === own) return withNewName(entry, to);
    const name = (/^\[\[(.+?)\]\]/.exec(entry)?.[1] ?? entry).replace(/^\.?\//, "");
    const isInside = isFolder && name.toLowerCase().startsWith(inside);
    return isInside ? withNewName(entry, to + name.slice(from.length)) : entry;
  });
  return moved.join("\n") === lines(list).join("\n") ? list : moved.join("\n");
}
