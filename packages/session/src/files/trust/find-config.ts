import { realpath } from "node:fs/promises";
import { join, posix } from "node:path";
import { git, nulSeparated } from "../git.ts";
import { budget, entriesOf, folded, statOf } from "./disk.ts";

const FOLDER_LIMIT = 50_000;
/** In `.claude`, but not configuration: Finder's notes, and whole checkouts that the agent made. */
const NOT_CONFIG = new Set([".ds_store", "worktrees"]);
const LIST_IGNORED = [
  "ls-files",
  "-z",
  "--others",
  "--ignored",
  "--exclude-standard",
  "--directory",
];

/** Every file under `path`, through links but not round a loop of them. */
export async function* filesUnder(
  directory: string,
  path: string,
  spend: () => void,
  skipped = new Set<string>(),
  above: string[] = [],
): AsyncGenerator<string, void, void> {
  spend();
  const absolute = join(directory, path);
  const stats = await statOf(absolute);
  if (!stats) return;
  if (!stats.isDirectory()) return yield path;
  const real = await realpath(absolute);
  if (above.includes(real)) return;
  for (const { name } of await entriesOf(absolute)) {
    if (skipped.has(name)) continue;
    yield* filesUnder(directory, `${path}/${name}`, spend, skipped, [...above, real]);
  }
}

/** If Git cannot say, there are none, and every folder is searched. */
async function ignoredFolders(directory: string): Promise<Set<string>> {
  try {
    // This list also has folders of which only the contents are ignored.
    const listed = nulSeparated(await git(directory, LIST_IGNORED));
    const folders = listed.filter((path) => path.endsWith("/")).map((path) => path.slice(0, -1));
    if (folders.length === 0) return new Set();
    return new Set((await git(directory, ["check-ignore", "--", ...folders])).split("\n"));
  } catch {
    return new Set();
  }
}

/** Claude Code also loads the skills of any subfolder that it works in, unless Git ignores that. */
async function* claudeFolders(directory: string) {
  const ignored = await ignoredFolders(directory);
  const spend = budget(FOLDER_LIMIT, "folders");
  const folders = [""];
  for (const folder of folders) {
    for (const entry of await entriesOf(join(directory, folder))) {
      const path = posix.join(folder, entry.name);
      if (folded(entry.name) === ".claude") yield path;
      if (entry.isDirectory() && entry.name !== ".git" && !ignored.has(path)) {
        spend();
        folders.push(path);
      }
    }
  }
}

/** The paths of all that Claude Code reads as the configuration of a folder. */
export async function* configFiles(directory: string, spend: () => void) {
  for (const { name } of await entriesOf(directory)) {
    if (folded(name) === ".mcp.json") yield* filesUnder(directory, name, spend);
  }
  for await (const folder of claudeFolders(directory)) {
    for (const { name } of await entriesOf(join(directory, folder))) {
      if (!NOT_CONFIG.has(folded(name))) yield* filesUnder(directory, `${folder}/${name}`, spend);
    }
  }
}
