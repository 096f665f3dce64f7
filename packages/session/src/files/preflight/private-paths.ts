import { privatePathMatcher, type Privacy } from "@delta-bridge/acp-records";

export interface PrivateOptions {
  privacy?: Privacy | undefined;
  /** The agent's own private paths, such as its host's config folder and its memory file. */
  hostPaths?: string[] | undefined;
}

/** Obsidian lets each device have its own config folder, such as `.obsidian-mobile`. */
const CONFIG_FOLDER = /(?:^|\/)\.obsidian[^/]*\//i;
const TRASH = /(?:^|\/)\.trash\//i;

/** Says why a path from the top of the checkout is private, if it is. A folder's ends in `/`. */
export function privateReasons(directory: string, { privacy, hostPaths }: PrivateOptions) {
  const isPrivate = privatePathMatcher({ privacy, directory, hostPaths });
  return (path: string): string | undefined => {
    if (CONFIG_FOLDER.test(path)) return "Obsidian's settings, where plugins keep their keys";
    if (TRASH.test(path)) return "A deleted note";
    return isPrivate(path) ? "A private path" : undefined;
  };
}
