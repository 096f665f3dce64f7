import { setImmediate } from "node:timers/promises";
import { isAgentInstructions, type FileRules } from "@delta-bridge/acp-records";
import type { ContentQuery, Gate, PathQuery, Verdict } from "@delta-bridge/folder-mirror";
import type { Folder } from "../../device/folders.ts";
import { coveredBy, folded } from "../disk.ts";
import { gitViewOf, ignoredBy } from "../git/ignores.ts";
import { reasonsInContent, textOf } from "./content.ts";
import { originalOf } from "./copies.ts";
import { findNamedScripts } from "./named-scripts.ts";
import { because, holdFor, STAY } from "./reasons.ts";
import { isRewrite } from "./rewrites.ts";
import { privacyOf } from "./rules.ts";

/** Yield to the event loop after this many paths, so that the window can redraw. */
const SLICE = 200;

export interface GateOptions {
  /** The folder with its rules as they are now. It is asked before each change crosses. */
  folder: () => Promise<Folder>;
  checkout: () => string;
  fileRules: () => FileRules[];
}

const isDotPath = (path: string) => /(^|\/)\./.test(folded(path)) || /(^|\/)\./.test(path);

/** A folder with a `HEAD` can pass for a repository, whose `config` names commands for Git to run. */
const isGitHead = (path: string) => /(^|\/)head$/.test(folded(path));

/** Such as `.opencode/plugin`. Not `worktrees`, where agents keep whole checkouts. */
const isAmongSettings = (directory: string) =>
  isAgentInstructions(directory) && !/[\\/]worktrees[\\/]/.test(directory);

/**
 * Excluded paths and submodules sync in neither direction. The thread has only a submodule's
 * commit.
 */
const frozenIn = ({ excluded, copy }: Folder) =>
  coveredBy([...excluded, ...(copy?.submodules ?? [])]);

async function eachInSlices(queries: readonly PathQuery[], judge: (query: PathQuery) => Verdict) {
  const verdicts: Verdict[] = [];
  for (const query of queries) if (verdicts.push(judge(query)) % SLICE === 0) await setImmediate();
  return verdicts;
}

async function pathsGoingOut(folder: Folder, queries: readonly PathQuery[]) {
  // A backup that is not shared yet is as private as the file that it is a copy of.
  const namesOf = ({ path, agreed }: PathQuery) => (agreed ? [path] : [path, originalOf(path)]);
  const paths = [...new Set(queries.flatMap(namesOf))];
  const unshared = [...new Set(queries.filter(({ agreed }) => !agreed).flatMap(namesOf))];
  const [{ ignored, filtered }, ignoredBefore] = await Promise.all([
    gitViewOf(folder.directory, paths),
    ignoredBy(folder.ownIgnores ?? {}, folder.directory, unshared),
  ]);
  const whosePrivate = privacyOf(folder.rules, folder.directory);
  const [isFrozen, stayedBefore] = [frozenIn(folder), coveredBy(folder.stayedBefore)];
  return eachInSlices(queries, (query) => {
    const { path, agreed } = query;
    const names = [...new Set(namesOf(query))];
    if (names.some((name) => isFrozen(name) || ignored.has(name))) return STAY;
    if (isDotPath(path) && !agreed) return STAY;
    const whose = names.map(whosePrivate);
    if (whose.includes("host")) return STAY;
    return holdFor([
      whose.includes("user") && because("private_path"),
      filtered.has(path) && because("git_filter"),
      names.some((name) => stayedBefore(name) || ignoredBefore.has(name)) &&
        because("stayed_before"),
    ]);
  });
}

/** The mirror also refuses an incoming file whose path may not go out. */
function pathsComingIn(
  folder: Folder,
  queries: readonly PathQuery[],
  isNamed: (path: string) => boolean,
) {
  const [isFrozen, isHostCode] = [frozenIn(folder), coveredBy(folder.rules.hostCode)];
  const isAllSettings = isAmongSettings(folder.directory);
  return eachInSlices(queries, ({ path }) => {
    if (isFrozen(path)) return STAY;
    if (isAllSettings || isAgentInstructions(path)) return holdFor([because("instructions")]);
    return holdFor([
      isNamed(path) && because("named_script"),
      isHostCode(path) && because("host_code"),
      isGitHead(path) && because("git_head"),
      isDotPath(path) && because("dot_path"),
    ]);
  });
}

function contentComingIn(folder: string, { path, bytes, before }: ContentQuery, all: FileRules[]) {
  if (all.length === 0) return holdFor([]);
  const file = { path, folder, text: textOf(bytes), before: before && textOf(before) };
  const found = new Set(all.flatMap((rules) => rules.holdsIncoming(file) ?? []));
  const sentence = (why: string) => (/^\p{Ll}/u.test(why) ? `It ${why}.` : `${why}.`);
  return holdFor([...found].map((why) => ({ code: "host_rule", message: sentence(why) })));
}

/** Decides what may cross between a folder and its thread. docs/working-together.md has the rules. */
export function createGate(options: GateOptions): Gate {
  /** The mirror asks about each file once, which saves searching the folder for these. */
  const instructions = new Set<string>();
  let latest: Folder | undefined;

  return {
    async byPath(direction, queries) {
      const folder = (latest = await options.folder());
      for (const { path } of queries) if (isAgentInstructions(path)) instructions.add(path);
      if (direction === "out") return pathsGoingOut(folder, queries);
      const isNamed = await findNamedScripts([folder.directory, options.checkout()], instructions);
      return pathsComingIn(folder, queries, isNamed);
    },
    async byContent(direction, query) {
      const { directory, rules } = latest ?? (await options.folder());
      if (direction === "in") return contentComingIn(directory, query, options.fileRules());
      return holdFor(await reasonsInContent(query.path, query.bytes, rules));
    },
    isRewrite,
  };
}
