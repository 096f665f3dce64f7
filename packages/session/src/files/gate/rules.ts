import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { privatePathMatcher, type Agent, type Privacy } from "@delta-bridge/acp-records";
import type { PrivatePathOptions } from "@delta-bridge/acp-records";
import type { FolderRules } from "../../device/folders.ts";
import { inForce } from "../../privacy/choice.ts";
import { union } from "../../union.ts";
import { isHostFolder } from "./private-paths.ts";

/** What one chat, or the app, wants kept out of a folder. */
export interface RuleSource {
  agent: Pick<Agent, "directory" | "privatePaths" | "privateProperties" | "fileRules">;
  privacy: () => Privacy;
  hostCode?: string[] | undefined;
}

/** A folder's rules only grow: they are those of all its chats together, past ones too. */
export function withRulesOf(rules: FolderRules, source: RuleSource, folder: string): FolderRules {
  const { agent, hostCode } = source;
  const { patterns = [], privatePaths, root } = source.privacy();
  const { directory = root ?? folder } = agent;
  const isSame = (place: FolderRules["places"][number]) =>
    place.folder === folder && place.directory === directory && place.root === root;
  const before = rules.places.find(isSame);
  const place = {
    ...{ folder, directory, ...(root !== undefined && { root }) },
    privatePaths: union(before?.privatePaths, privatePaths),
    hostPaths: union(before?.hostPaths, agent.privatePaths),
  };
  return {
    places: before
      ? rules.places.map((each) => (each === before ? place : each))
      : [...rules.places, place],
    patterns: inForce({ patterns: rules.patterns }, { patterns }).patterns?.slice() ?? [],
    privateProperties: union(rules.privateProperties, agent.privateProperties),
    hostCode: union(rules.hostCode, hostCode),
  };
}

/**
 * Only the rules' own paths have links resolved: the mirror follows no links, and each look-up
 * blocks.
 */
function matcherFor(options: PrivatePathOptions) {
  let isBuilt = false;
  const realPath = (path: string) => (isBuilt ? path : realpathSync.native(path));
  const matches = privatePathMatcher({ ...options, realPath });
  isBuilt = true;
  return matches;
}

/**
 * Tells whose private path a file is. A rule also goes by where the folder was when it was given,
 * so that renaming the folder, or the vault around it, frees nothing.
 */
export function privacyOf({ places }: FolderRules, now: string) {
  const matchers = places.map(({ folder, directory, root, privatePaths, hostPaths }) => ({
    folders: [...new Set([folder, now])],
    user: matcherFor({ privacy: { privatePaths, root }, directory, folder }),
    host: matcherFor({
      hostPaths: hostPaths.flatMap((path) => [resolve(directory, path), resolve(folder, path)]),
    }),
  }));
  const isPrivateAnywhere = matcherFor({ directory: now });
  const matches = (whose: "user" | "host", path: string) =>
    matchers.some((each) => each.folders.some((folder) => each[whose](resolve(folder, path))));
  return (path: string): "user" | "host" | undefined => {
    if (isPrivateAnywhere(path) || isHostFolder(path)) return "user";
    if (matches("host", path)) return "host";
    return matches("user", path) ? "user" : undefined;
  };
}
