import { homedir } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { ToolResultEvent } from "../events.ts";
import { absolutePath, normalized, wayDown } from "../paths.ts";
import { alsoFrom, type Call } from "./call.ts";
import type { DiskEntry, Lookups } from "./lookups.ts";
import { pathsListedIn } from "./named-paths.ts";
import { isNote } from "./private-notes.ts";
import { expanded, linkFollower, throughLinks } from "./private-paths.ts";

/**
 * Whether a file may be shown. One in scope has its `path` from the top of the shared or working folder,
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

export interface ScopeOptions {
  lookups: Lookups;
  /** A call from before the share saw files that the thread never had, so none counts as synced. */
  isBeforeShare: boolean;
}

/** A call that mentions more notes and dot-paths than this is not checked, and so counts as private. */
const maxInspections = 256;
/** Following a path's links blocks the UI thread, and a command's output can list thousands. */
const pathsPerTick = 64;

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

/** The file that a word may name. Obsidian's tools name a note without its extension, or as a link. */
function fileNamedBy(word: string, { namesNotes }: Call): string | undefined {
  if (word === "" || word.length > 4096) return undefined;
  const name = word.replace(/^(?:\$PWD\/|\$\{PWD\}\/|\[\[)|\]\]$/g, "");
  if (name.includes(".")) return name;
  return namesNotes ? `${name}.md` : undefined;
}

/** Finds out whether a call is private, and the `Standing` of each of its files. */
export async function examine(
  call: Call,
  result: ToolResultEvent | undefined,
  { lookups, isBeforeShare }: ScopeOptions,
): Promise<Examined> {
  const { options, marks, inspect, realPath } = lookups;
  const { directory, folder = directory, disk } = options;
  const isPrivatePath = throughLinks(lookups.isPrivatePlace, options, linkFollower(realPath));
  const follow = linkFollower(realPath);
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
    const entry = await inspect(real);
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
    const isHidden = (path: string) => isDotPath(wayTo(path) ?? "");
    const suspects = new Set<string>();
    let count = 0;
    for (const mention of new Set(mentions)) {
      if (++count % pathsPerTick === 0) await setImmediate();
      if (isPrivatePath(mention)) return true;
      const name = fileNamedBy(mention, call);
      if (name === undefined) continue;
      const path = whole(name);
      if (isHiddenAtHome(path)) return true;
      const real = follow(path);
      if (isNote(real) || isHidden(real)) suspects.add(real);
      if (suspects.size > maxInspections) return true;
    }
    // Masking that output comes next, and takes a tick of its own.
    if (count > pathsPerTick) await setImmediate();
    for (const path of suspects) {
      const entry = await inspect(path);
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
