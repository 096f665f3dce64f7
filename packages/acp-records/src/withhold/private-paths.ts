import { homedir } from "node:os";
import { posix } from "node:path";
import { unescape } from "node:querystring";
import { absolutePath, isAbsolute } from "../paths.ts";
import type { Privacy } from "../privacy.ts";
import { coversPath, spellings } from "./globs.ts";

/** What makes a path private. */
export interface PrivatePathOptions {
  privacy?: Privacy | undefined;
  /** Where the agent works. The paths that are asked about may be relative to it. */
  directory?: string | undefined;
  /** The host's own private files and folders. */
  hostPaths?: readonly string[] | undefined;
  /** Follows symbolic links, as `fs.realpathSync` does. It may throw for a missing file. */
  realPath?: ((absolutePath: string) => string) | undefined;
}

export type IsPrivate = (path: string) => boolean;

const envFile = /^(?:\.envrc|\.env(?:[.-].+)?|.+(?<!^process|\.meta)\.env)$/;
const envTemplate = /(?:^|[.-])(?:example|sample|template|dist)(?:\.env)?$/;
const maxPathChars = 4096;
// Each word of a command may be a path, and each look-up blocks.
const maxLookUps = 4096;

/**
 * Tells whether a path is private or lies in a private folder. Case and Unicode form never count,
 * since they do not on most people's disks. It follows links for its first 4,096 paths and
 * remembers them, so make a new one for each job.
 */
export function privatePathMatcher(options: PrivatePathOptions): IsPrivate {
  const { privacy = {}, hostPaths = [], realPath } = options;
  const root = privacy.root ?? options.directory;
  const directory = options.directory ?? root;
  const follow = linkFollower(realPath);
  const forms = (path: string) => [...new Set([path, follow(path)])].map(segmentsOf);

  const own = ownPaths(privacy)
    .flatMap(spellings)
    .flatMap((entry) => placesOf(entry, root));
  const globs = [...own, ...hostPaths.map((path) => absolutePath(path, directory))].flatMap(forms);

  return (path) =>
    path !== "" &&
    path.length <= maxPathChars &&
    forms(absolutePath(expanded(path), directory)).some(
      (segments) => isEnvFile(segments.at(-1)) || globs.some((glob) => coversPath(glob, segments)),
    );
}

export const ownPaths = ({ privatePaths = [] }: Privacy): string[] =>
  privatePaths.map((path) => path.trim()).filter(Boolean);

const isEnvFile = (name = "") => envFile.test(name) && !envTemplate.test(name);

/** People write these as in `.gitignore` too: `/Journal` for the root's, `*.key` for any depth. */
function placesOf(entry: string, root: string | undefined): string[] {
  const path = expanded(entry);
  if (root === undefined) return [isAbsolute(path) ? path : `/**/${path}`];
  if (isAbsolute(path)) return path.startsWith("/") ? [path, `${root}${path}`] : [path];
  return [absolutePath(/^[^/\\]*\*[^/\\]*$/.test(path) ? `**/${path}` : path, root)];
}

function expanded(path: string): string {
  if (/^file:\/\//i.test(path)) return unescape(path.replace(/^file:\/\/(?:localhost)?/i, ""));
  const home = /^(?:~|\$HOME|\$\{HOME\}|%USERPROFILE%|\$env:USERPROFILE)(?=[\\/]|$)/i;
  return path.replace(home, () => homedir());
}

/** `C:\Notes`, `\\?\C:\Notes` and Git Bash's `/c/notes` give the same segments. */
function segmentsOf(path: string): string[] {
  const slashed = path.normalize("NFC").toLowerCase().replaceAll("\\", "/");
  const rooted = slashed.replace(/^(?:\/\/[?.]\/|\/)?([a-z]):/, "/$1/");
  return posix.normalize(`/${rooted}`).split("/").filter(Boolean);
}

/** A file that does not exist yet may still lie in a linked folder. */
function linkFollower(realPath: PrivatePathOptions["realPath"]): (path: string) => string {
  const known = new Map<string, string>();
  const follow = (path: string): string => {
    if (!realPath || !isAbsolute(path)) return path;
    const real = known.get(path) ?? (known.size < maxLookUps ? lookUp(path, realPath) : path);
    known.set(path, real);
    return real;
  };
  const lookUp = (path: string, resolve: (path: string) => string): string => {
    try {
      const real = resolve(path);
      if (real !== path) return real;
    } catch {
      // As when it gives the path back unchanged, the folder decides.
    }
    const cut = Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\"));
    return cut > 0 ? follow(path.slice(0, cut)) + path.slice(cut) : path;
  };
  return follow;
}
