import { git, nulSeparated } from "../git.ts";

export const trackedPaths = async (directory: string) =>
  new Set(nulSeparated(await git(directory, ["ls-files", "-z", "--cached"])));

/** Those that Git does not ignore. A repository within this one is a single path that ends in `/`. */
export const untrackedPaths = async (directory: string) =>
  nulSeparated(await git(directory, ["ls-files", "-z", "--others", "--exclude-standard"]));

const ADDED_PATHS = ["--format=", "--name-only", "-z", "--diff-filter=A", "--no-renames"];
const WHATEVER_THE_CONFIG = ["--root", "-m", "--no-show-signature"];

/** Lists every path that was ever committed. It reads the history again only when HEAD has moved. */
export function createHistory(directory: string) {
  let known = { head: "", paths: new Set<string>() };
  return async () => {
    const head = await git(directory, ["rev-parse", "HEAD"]);
    if (head !== known.head) {
      const log = await git(directory, ["log", ...ADDED_PATHS, ...WHATEVER_THE_CONFIG, head, "--"]);
      known = { head, paths: new Set(nulSeparated(log)) };
    }
    return known.paths;
  };
}
