import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { FolderOptions, MirrorOptions } from "./api.ts";
import { MirrorError } from "./errors.ts";
import { foldersAbove, isOffLimits, nameOf } from "./paths.ts";

const BULKY_FOLDERS = ["node_modules", ".venv", "__pycache__"];

export type Settings = ReturnType<typeof settleOptions>;

export function settleFolderOptions(options: FolderOptions) {
  const { gate, maxFileBytes = 100_000_000 } = options;
  const { skipFolder = (path: string) => BULKY_FOLDERS.includes(nameOf(path)) } = options;
  if (!(maxFileBytes > 0)) {
    throw new RangeError(`maxFileBytes must be above 0; got ${maxFileBytes}`);
  }
  return { folder: resolve(options.folder), gate, maxFileBytes, skipFolder };
}

export function settleOptions(options: MirrorOptions) {
  const { maxDeletions = 25, pollMs = 60_000, settleMs = 100 } = options;
  for (const [name, value] of Object.entries({ maxDeletions, settleMs })) {
    if (!(value >= 0)) throw new RangeError(`${name} must be 0 or more; got ${value}`);
  }
  if (!(pollMs > 0)) throw new RangeError(`pollMs must be above 0; got ${pollMs}`);
  return {
    ...options,
    ...settleFolderOptions(options),
    checkout: resolve(options.checkout),
    stateDirectory: resolve(options.stateDirectory),
    versionsDirectory: resolve(options.versionsDirectory),
    maxDeletions,
    pollMs,
    settleMs,
  };
}

type Places = Pick<MirrorOptions, "folder" | "checkout" | "stateDirectory" | "versionsDirectory">;

/** A root that held the other, or our own files, would copy them. */
export function refuseOverlap(places: Places): void {
  for (const root of ["folder", "checkout"] as const) {
    for (const other of ["folder", "checkout", "stateDirectory", "versionsDirectory"] as const) {
      if (other === root || !wouldScan(places[root], places[other])) continue;
      throw new MirrorError("overlap", `${places[other]} may not be inside ${places[root]}.`);
    }
  }
}

function wouldScan(root: string, other: string): boolean {
  const path = relative(realPath(root), realPath(other)).replaceAll(sep, "/");
  if (path === ".." || path.startsWith("../") || isAbsolute(path)) return false;
  return ![...foldersAbove(path), path].some(isOffLimits);
}

/** Follows links as far as the path exists. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}
