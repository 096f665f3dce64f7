import { lstat } from "node:fs/promises";
import { join } from "node:path";
import { findSecrets, isMarkedPrivate } from "@delta-bridge/acp-records";
import { isAbsent } from "../../device/stored.ts";
import type { Problem } from "../../problems.ts";
import { someOf } from "../../render/inert.ts";
import { checkCheckout } from "./checkout.ts";
import { createHistory, trackedPaths, untrackedPaths } from "./listing.ts";
import { otherSyncWarnings } from "./other-sync.ts";
import { privateReasons, type PrivateOptions } from "./private-paths.ts";
import { createScanner, type Scanner } from "./scanner.ts";
import { mapInSlices } from "./slices.ts";
import type { Preflight } from "./types.ts";

export { excludeFromSync } from "./exclude.ts";

export interface PreflightOptions extends PrivateOptions {
  /** Makes unpushed commits a warning, so that a folder already mounted still has its files checked. */
  allowUnpushed?: boolean | undefined;
  /** The host's front matter properties that mark a note as private. */
  privateProperties?: readonly string[] | undefined;
  signal?: AbortSignal | undefined;
}

/** Undefined for a file that has been deleted, and for a submodule. */
async function examine(path: string, privateReason: string | undefined, scan: Scanner) {
  let bytes = 0;
  try {
    const stats = await lstat(path);
    if (stats.isDirectory()) return undefined;
    bytes = stats.size;
    return {
      bytes,
      reason: privateReason ?? (stats.isFile() ? await scan(path, stats) : undefined),
    };
  } catch (error) {
    // A name that is not UTF-8 cannot be opened from here, but it would upload.
    if (isAbsent(error) && !path.includes("\uFFFD")) return undefined;
    return { bytes, reason: privateReason ?? "Not checked for secrets: it could not be read" };
  }
}

const inHistory = (paths: string[]): Problem => ({
  code: "private_history",
  cause: `The Git history, which teammates get, still holds ${someOf(paths)}.`,
  cure: "Replace any keys in there and remove it from the history, or share the conversation only.",
});

/**
 * Makes a function that says what mounting a folder would upload. It only reads, and it remembers
 * what it has read, so that it can be repeated before every turn.
 */
export function createPreflight(find = findSecrets) {
  let memory: { key: string; scan: Scanner; history: () => Promise<Set<string>> } | undefined;

  return async (directory: string, options: PreflightOptions = {}): Promise<Preflight> => {
    const { privacy, hostPaths, allowUnpushed, signal } = options;
    signal?.throwIfAborted();
    const problem = await checkCheckout(directory);
    if (problem && !(allowUnpushed && problem.code === "unpushed_commits")) {
      return { kind: "unavailable", problem };
    }

    const key = JSON.stringify([directory, privacy]);
    if (memory?.key !== key) {
      memory = {
        key,
        scan: createScanner(
          (text) => find(text, privacy),
          (note) => isMarkedPrivate(note, options.privateProperties),
        ),
        history: createHistory(directory),
      };
    }
    const { scan, history } = memory;
    const [tracked, untracked, committed, otherSync] = await Promise.all([
      trackedPaths(directory),
      untrackedPaths(directory),
      history(),
      otherSyncWarnings(directory, hostPaths),
    ]);

    const whyPrivate = privateReasons(directory, options);
    const files = await mapInSlices([...tracked, ...untracked].sort(), signal, async (path) => {
      const found = await examine(join(directory, path), whyPrivate(path), scan);
      return found && { path, ...found };
    });
    const present = new Set(files.map(({ path }) => path));
    const former = [...committed].filter((path) => !(tracked.has(path) && present.has(path)));
    const remembered = await mapInSlices(former, signal, (path) => whyPrivate(path) && path);

    return {
      kind: "ready",
      directory,
      files: files.map(({ path, bytes }) => ({ path, bytes })),
      bytes: files.reduce((sum, { bytes }) => sum + bytes, 0),
      flagged: files.flatMap(({ path, reason }) =>
        reason ? { path, reason, isTracked: tracked.has(path) } : [],
      ),
      warnings: [
        ...(problem ? [problem] : []),
        ...otherSync,
        ...(remembered.length > 0 ? [inHistory(remembered)] : []),
      ],
    };
  };
}
