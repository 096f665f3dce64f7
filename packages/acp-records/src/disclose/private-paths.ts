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
  /** The shared folder, if it is another. Without a `root`, entries count in both. */
  folder?: string | undefined;
  /** The host's own private files and folders. */
  hostPaths?: readonly string[] | undefined;
  /** Follows symbolic links, as `fs.realpathSync` does. It may throw for a missing file. */
  realPath?: ((absolutePath: string) => string) | undefined;
}

export type IsPrivate = (path: string) => boolean;
type Follow = (path: string) => string;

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
  const follow = linkFollower(options.realPath);
  return throughLinks(privatePlaces(options, follow), options, follow);
}

/** Tells whether an absolute path is private as it is written. `follow` is for the list's entries. */
export function privatePlaces(options: PrivatePathOptions, follow: Follow): IsPrivate {
  const { privacy = {}, hostPaths = [] } = options;
  const directory = options.directory ?? privacy.root;
  const roots =
    privacy.root === undefined ? [directory, options.folder ?? directory] : [privacy.root];
  const own = [...new Set(roots)].flatMap((root) =>
    (privacy.privatePaths ?? []).flatMap((entry) => placesOf(entry, root)),
  );
  const globs = [...own, ...hostPaths.map((path) => absolutePath(path, directory))]
    .flatMap((path) => [...new Set([path, follow(path)])])
    .map(segmentsOf);

  return (path) => {
    const segments = segmentsOf(path);
    return isEnvFile(segments.at(-1)) || globs.some((glob) => coversPath(glob, segments));
  };
}

/** Extends `privatePlaces` to relative paths, and to where a path's links lead. */
export function throughLinks(
  isPrivatePlace: IsPrivate,
  { privacy, directory = privacy?.root }: PrivatePathOptions,
  follow: Follow,
): IsPrivate {
  return (path) => {
    if (path === "" || path.length > maxPathChars) return false;
    const whole = absolutePath(expanded(path), directory);
    const real = follow(whole);
    return isPrivatePlace(whole) || (real !== whole && isPrivatePlace(real));
  };
}

/** One entry of the user's list. */
export interface PrivatePath {
  /** All that it may mean, as absolute paths and globs. */
  places: string[];
  covers(absolutePath: string): boolean;
}

/** Reads one entry as `privatePathMatcher` does, to tell whether it matches anything. */
export function readPrivatePath(entry: string, root: string): PrivatePath {
  const places = placesOf(entry, root);
  const globs = places.map(segmentsOf);
  return { places, covers: (path) => globs.some((glob) => coversPath(glob, segmentsOf(path))) };
}

const isEnvFile = (name = "") => envFile.test(name) && !envTemplate.test(name);

/** Where an entry could be read in two ways, both are private. */
function placesOf(entry: string, root: string | undefined): string[] {
  const places = pathsTypedAs(entry)
    .flatMap(spellings)
    .flatMap((path) => anchored(expanded(path), root));
  // Obsidian shows a note without its extension.
  return [...new Set(places.flatMap((place) => [place, place.replace(/(?<=[^\\/*?.])$/, ".md")]))];
}

/** The entry as it stands, and the paths in it if it is quoted, a list, or a link to a note. */
function pathsTypedAs(entry: string): string[] {
  const links = [
    ...Array.from(entry.matchAll(/\[\[([^\]|#^]+)/g), ([, note = ""]) => note),
    ...Array.from(entry.matchAll(/\]\(<?([^)>#]+)/g), ([, target = ""]) => unescape(target)),
    ...Array.from(entry.matchAll(/obsidian:\S*?[?&](?:file|path)=([^&\s]+)/g), ([, path = ""]) =>
      unescape(path),
    ),
  ];
  const listed = [entry, ...(/[{[]/.test(entry) ? [] : entry.split(/[,;]/))].map((item) =>
    item.trim().replaceAll(/^(?:[-*] +)?["'`“‘]?|["'`”’]?[,;]?$/g, ""),
  );
  const paths = [entry, ...listed, ...links].map((path) => path.trim());
  return [...new Set(paths.flatMap((path) => [path, path.replace(/(?<=[^\\/.])\.$/, "")]))].filter(
    Boolean,
  );
}

/** A name counts at any depth, as in a wikilink. `/Journal` and `./Journal` mean the root's alone. */
function anchored(path: string, root: string | undefined): string[] {
  const isRooted = /^[\\/]/.test(path);
  if (root === undefined) return isAbsolute(path) ? [path] : [`/**/${path}`];
  // Windows reads a path that starts with one slash as being on the current drive.
  if (isRooted) return [path, root + path, (/^[a-z]:/i.exec(root)?.[0] ?? "") + path];
  if (isAbsolute(path) || /^\.\.?(?:[\\/]|$)/.test(path)) return [absolutePath(path, root)];
  return [absolutePath(path, root), absolutePath(`**/${path}`, root)];
}

export function expanded(path: string): string {
  if (/^file:\/\//i.test(path)) return unescape(path.replace(/^file:\/\/(?:localhost)?/i, ""));
  const home = /^(?:~|\$HOME|\$\{HOME\}|%USERPROFILE%|\$env:USERPROFILE)(?=[\\/]|$)/i;
  return path.replace(home, () => homedir());
}

/**
 * `C:\Notes`, `\\?\C:\Notes` and Git Bash's `/c/notes` give the same segments, as do `\\nas\v` and
 * `\\?\UNC\nas\v`. Windows also ignores a name's last dots and spaces, and `::$DATA`.
 */
function segmentsOf(path: string): string[] {
  const slashed = path.normalize("NFC").toLowerCase().replaceAll("\\", "/");
  const rooted = slashed
    .replace(/^\/\/[?.]\/unc\//, "/")
    .replace(/^(?:\/\/[?.]\/|\/)?([a-z]):/, "/$1/");
  return posix
    .normalize(`/${rooted}`)
    .split("/")
    .filter(Boolean)
    .map((name) => name.replace(/(?<=[^. ])[. ]+$|::\$data$/, ""));
}

/** A file that does not exist yet may still lie in a linked folder. */
export function linkFollower(realPath: PrivatePathOptions["realPath"]): Follow {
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
      // A missing file, like an unchanged path, is resolved through its parent folder below.
    }
    const cut = Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\"));
    return cut > 0 ? follow(path.slice(0, cut)) + path.slice(cut) : path;
  };
  return follow;
}
