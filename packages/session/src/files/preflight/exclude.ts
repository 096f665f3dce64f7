import { appendFile, mkdir, readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { isMissing } from "../../device/stored.ts";
import { refusal } from "../../problems.ts";
import { createQueue } from "../../queue.ts";
import { someOf } from "../../render/inert.ts";
import { git } from "../git.ts";
import { trackedPaths, untrackedPaths } from "./listing.ts";
import { privateReasons, type PrivateOptions } from "./private-paths.ts";

const inOrder = createQueue();

/** A pattern cannot hold a line feed, so a narrow class of characters stands for it. */
const patternFor = (path: string) =>
  `/${path}`
    .replace(/[\\*?[\] ]/g, "\\$&")
    .replaceAll("\r", "[\r]")
    .replaceAll("\n", "[\t-\v]");

/** `a/b/c` gives `a/`, `a/b/` and itself. */
const lineage = (path: string) => [
  ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1)),
  path,
];

function coveredBy(paths: string[]) {
  const chosen = new Set(paths.flatMap((path) => [path, `${path}/`]));
  return (file: string) => lineage(file).some((each) => chosen.has(each));
}

async function addPatterns(directory: string, patterns: string[]) {
  const common = await git(directory, ["rev-parse", "--git-common-dir"]);
  const path = resolve(directory, common, "info", "exclude");
  const before = await readFile(path, "utf8").catch((error: unknown) => {
    if (isMissing(error)) return "";
    throw error;
  });
  const present = new Set(before.split(/\r?\n/));
  const added = [...new Set(patterns)].filter((pattern) => !present.has(pattern));
  if (added.length === 0) return;
  await mkdir(dirname(path), { recursive: true });
  const gap = before === "" || before.endsWith("\n") ? "" : "\n";
  await appendFile(path, `${gap}${added.join("\n")}\n`);
}

/**
 * Keeps untracked paths out of every mount, on this device only, by making Git ignore them. A path
 * in a private folder excludes that folder, so that its next new file does not upload either.
 */
export async function excludeFromSync(
  directory: string,
  paths: string[],
  options: PrivateOptions = {},
): Promise<void> {
  const strays = paths.filter((path) => /^(\/|$)|(^|\/)\.\.?(\/|$)/.test(path));
  if (strays.length > 0) {
    throw refusal(
      "invalid_path",
      `Only paths within the folder can be excluded, unlike ${someOf(strays)}.`,
      "Give each path from the top of the folder, as the preview lists it.",
    );
  }
  const isChosen = coveredBy(paths);
  const tracked = [...(await trackedPaths(directory))].filter(isChosen);
  if (tracked.length > 0) {
    throw refusal(
      "tracked_path",
      `Git tracks ${someOf(tracked)}, and a tracked file uploads even when it is ignored. Nothing was excluded.`,
      "Run `git rm --cached` on it, commit and push. Its earlier versions stay in the history.",
    );
  }

  const whyPrivate = privateReasons(directory, options);
  const widest = paths.map((path) => lineage(path).find(whyPrivate) ?? path);
  await inOrder(() => addPatterns(directory, widest.map(patternFor)));

  const left = (await untrackedPaths(directory)).filter(isChosen);
  if (left.length > 0) {
    throw refusal(
      "not_excluded",
      `Git still does not ignore ${someOf(left)}.`,
      "Remove the line starting with `!` that brings it back from .gitignore, or move the file away.",
    );
  }
}
