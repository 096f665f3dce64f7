import { homedir } from "node:os";
import type { ToolResultEvent } from "../events.ts";
import { absolutePath, normalized, wayDown } from "../paths.ts";
import { alsoFrom, type Call } from "./call.ts";
import { pathsListedIn } from "./named-paths.ts";
import { isNote, privateMarks } from "./private-notes.ts";
import { expanded, linkFollower, privatePathMatcher } from "./private-paths.ts";
import type { PrivatePathOptions } from "./private-paths.ts";

/** What is at a path. `start` is a file's first characters, and `isWhole` says that they are all. */
export type DiskEntry = { kind: "file"; start: string; isWhole: boolean } | { kind: "folder" };

/** What only the disk can tell. Each path is absolute, with its links followed. */
export interface Disk {
  /** Resolves to undefined if nothing is there, or it cannot be read. */
  inspect(path: string): Promise<DiskEntry | undefined>;
  /** Whether the thread is syncing this file now. */
  isSynced(path: string): Promise<boolean>;
}

/**
 * Where a file stands. One in scope has its `path` from the top of the shared or working folder,
 * and its `text` if all of that has just been read.
 */
export type Standing =
  /** A file is `unplaced` if the agent has no folder that it could be in. */
  | { is: "private" | "outside" | "unplaced"; path?: undefined; text?: undefined }
  /** A note is `unchecked` if it cannot be read to see whether it is marked as private. */
  | { is: "folder" | "unchecked" | "local" | "synced"; path: string; text?: string | undefined };

/** What the disk and the settings say of a call. */
export interface Examined {
  /** It uses or mentions something private. */
  isPrivate: boolean;
  /** By each path that the call or its result gives for a file. */
  files: Map<string, Standing>;
}

export interface ScopeOptions extends PrivatePathOptions {
  privateProperties?: readonly string[] | undefined;
  disk?: Disk | undefined;
  /** What happened before the share was not read from the files that the thread has. */
  isBeforeShare: boolean;
}

/** A call that mentions more notes and dot-paths than this is not checked, and so counts as private. */
const maxInspections = 256;

const isDotPath = (way: string) => way !== "." && /(?:^|\/)\./.test(way);

/** Every piece of a file's text that a call or its result holds. */
function* excerptsOf(path: string, call: Call, result: ToolResultEvent | undefined) {
  if (call.files.includes(path)) {
    for (const { oldText = "", newText } of call.replacements) yield* [oldText, newText];
    yield result?.output ?? "";
  }
  for (const change of result?.changes ?? []) {
    if (change.path !== path && change.oldPath !== path) continue;
    if ("hunks" in change) yield* [change.original ?? "", ...change.hunks.flatMap((h) => h.lines)];
    else yield* [change.oldText ?? "", change.newText];
  }
}

/** Finds out where the files of a call stand, as of now. */
export async function examine(
  call: Call,
  result: ToolResultEvent | undefined,
  options: ScopeOptions,
): Promise<Examined> {
  const { directory, folder = directory, disk, isBeforeShare } = options;
  const isPrivatePath = privatePathMatcher(options);
  const follow = linkFollower(options.realPath);
  const marks = privateMarks(options.privateProperties);
  const whole = (path: string) => absolutePath(expanded(path), directory);
  const wayTo = (real: string) =>
    folder === undefined ? undefined : wayDown(follow(folder), real);
  const isSynced = async (real: string) => !isBeforeShare && (await disk?.isSynced(real)) === true;
  const isMarked = (entry: DiskEntry | undefined) =>
    entry?.kind === "file" ? marks.inNote(entry.start, entry.isWhole) : undefined;

  async function standingOf(given: string): Promise<Standing> {
    const real = follow(whole(given));
    if (isPrivatePath(given)) return { is: "private" };
    const mayBeMarked = isNote(given) || isNote(real);
    if (mayBeMarked && [...excerptsOf(given, call, result)].some(marks.inExcerpt))
      return { is: "private" };
    const entry = await disk?.inspect(real);
    const marked = mayBeMarked && isMarked(entry);
    if (marked) return { is: "private" };

    if (folder === undefined) return { is: "unplaced" };
    const path = wayTo(real);
    // After a link, `..` leads the tool and the disk to different files.
    if (path === undefined || wayTo(follow(normalized(whole(given)))) !== path)
      return { is: "outside" };
    // Before there is a result, only a dot-path depends on the answer.
    const synced = (result !== undefined || isDotPath(path)) && (await isSynced(real));
    if (isDotPath(path) && !synced) return { is: "private" };
    if (entry?.kind === "folder") return { is: "folder", path };
    const text = entry?.isWhole && !isBeforeShare ? entry.start : undefined;
    return { is: marked === undefined ? "unchecked" : synced ? "synced" : "local", path, text };
  }

  /** Every agent keeps its memory, sessions and keys in a dot-folder under the user's home. */
  function isHiddenAtHome(path: string): boolean {
    const real = follow(path);
    if (wayTo(real) !== undefined) return false;
    const near = directory === undefined ? undefined : wayDown(follow(directory), real);
    if (near !== undefined) return isDotPath(near);
    return [wayDown(homedir(), path), wayDown(follow(homedir()), real)].some(
      (way = "") => way.startsWith(".") && way !== ".",
    );
  }

  /** Most words of a command are no paths, so only what is on the disk counts as a dot-path. */
  async function mentionsPrivate(mentions: string[]): Promise<boolean> {
    if (mentions.some(isPrivatePath)) return true;
    const isHidden = (path: string) => isDotPath(wayTo(path) ?? "");
    // Obsidian's tools name a note without its extension, or as a link.
    const words = mentions
      .filter(({ length }) => length > 0 && length <= 4096)
      .map((word) => word.replace(/^(?:\$PWD\/|\$\{PWD\}\/|\[\[)|\]\]$/g, ""))
      .flatMap((word) => (word.includes(".") ? [word] : call.namesNotes ? [`${word}.md`] : []));
    if (words.map(whole).some(isHiddenAtHome)) return true;
    const suspects = [...new Set(words.map((word) => follow(whole(word))))].filter(
      (path) => isNote(path) || isHidden(path),
    );
    if (suspects.length > maxInspections) return true;
    for (const path of suspects) {
      const entry = await disk?.inspect(path);
      if (isNote(path) && isMarked(entry)) return true;
      if (entry && isHidden(path) && !(await isSynced(path))) return true;
    }
    return false;
  }

  const files = new Map<string, Standing>();
  const changed = (result?.changes ?? []).flatMap(({ path, oldPath = path }) => [oldPath, path]);
  for (const path of new Set([...call.files, ...changed])) files.set(path, await standingOf(path));
  // A search that names no private path can still find one, and then says so in its output.
  const sendsOutput = options.privacy?.shellOutput && ["search", "execute"].includes(call.kind);
  const listed = sendsOutput ? alsoFrom(call.workdir, pathsListedIn(result?.output ?? "")) : [];
  const isPrivate =
    [...files.values()].some(({ is }) => is === "private") ||
    (await mentionsPrivate([...call.mentions, ...listed]));
  return { isPrivate, files };
}
