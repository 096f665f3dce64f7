import { setImmediate } from "node:timers/promises";
import type { Folder } from "../device/folders.ts";
import type { FlaggedFile } from "./api.ts";
import { coveredBy } from "./disk.ts";
import { reasonsInContent } from "./gate/content.ts";
import { inWords } from "./gate/reasons.ts";
import { privacyOf } from "./gate/rules.ts";
import { contentsOf, entriesOf, isPlainFile, pathsEverIn } from "./git/own-repository.ts";

const MAX_FILE_BYTES = 100_000_000;
const SLICE = 100;

/** The files in a pushed commit that teammates would get, although the gate would have held them. */
export async function flaggedInHistory(
  folder: Folder,
  commit: string,
  signal: AbortSignal,
): Promise<FlaggedFile[]> {
  const { directory, rules, excluded, allowedInHistory } = folder;
  const [entries, everIn] = await Promise.all([
    entriesOf(directory, commit),
    pathsEverIn(directory, commit),
  ]);
  const [whosePrivate, isKeptOut] = [privacyOf(rules, directory), coveredBy(excluded)];
  const reasons = new Map<string, string>();
  let seen = 0;
  async function breathe() {
    if (++seen % SLICE === 0) await setImmediate();
    signal.throwIfAborted();
  }

  for (const path of everIn) {
    if (whosePrivate(path)) reasons.set(path, "It is a private path.");
    else if (isKeptOut(path)) reasons.set(path, "You keep it out.");
    await breathe();
  }
  const files = entries.filter((entry) => isPlainFile(entry) && !reasons.has(entry.path));
  for (const { path, bytes } of files)
    if (bytes > MAX_FILE_BYTES) reasons.set(path, "It is over 100 MB.");
  const readable = files.filter(({ path }) => !reasons.has(path));
  for await (const { path, bytes } of contentsOf(directory, readable)) {
    const found = await reasonsInContent(path, bytes, rules);
    if (found.length > 0) reasons.set(path, inWords(found));
    await breathe();
  }
  for (const path of allowedInHistory) reasons.delete(path);
  return [...reasons].map(([path, why]) => ({
    path,
    reason: `${why} The pushed history holds it.`,
    isTracked: true,
  }));
}
