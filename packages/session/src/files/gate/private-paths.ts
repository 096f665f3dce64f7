import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { privatePathMatcher, type Privacy } from "@delta-bridge/acp-records";

export interface PrivateOptions {
  privacy?: Privacy | undefined;
  /** The agent's own private paths, such as its host's config folder and its memory file. */
  hostPaths?: readonly string[] | undefined;
}

/** Obsidian lets each device have its own config folder, such as `.obsidian-mobile`. */
const CONFIG_FOLDER = /(?:^|\/)\.obsidian[^/]*\//i;
const TRASH = /(?:^|\/)\.trash\//i;

/** Says why a path from the top of a folder is private, if it is. A folder's ends in `/`. */
export function privateReasons(directory: string, { privacy, hostPaths }: PrivateOptions) {
  const isPrivate = privatePathMatcher({
    privacy,
    hostPaths,
    directory: resolve(directory),
    realPath: realpathSync.native,
  });
  return (path: string): string | undefined => {
    if (CONFIG_FOLDER.test(path)) return "Obsidian's settings, where plugins keep their keys";
    if (TRASH.test(path)) return "A deleted note";
    return isPrivate(resolve(directory, path)) ? "A private path" : undefined;
  };
}

export const isHostFolder = (path: string) => CONFIG_FOLDER.test(path) || TRASH.test(path);
