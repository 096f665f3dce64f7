import { lstatSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { hasCode } from "../errors.ts";
import { headOf, syncablePaths } from "./git.ts";
import { snapshotLedger, writeBlob, type Snapshot, type StoredFile } from "./store.ts";

/** File times are coarse: a file this fresh can change again and look the same. */
const settleMs = 2000;

function kindOf(stats: Stats): StoredFile["kind"] {
  if (stats.isSymbolicLink()) return "link";
  return stats.mode & 0o100 ? "executable" : "file";
}

/** Returns a function that uploads the checkout if it has changed since the last call. */
export function createUploader(
  server: string,
  worktreeId: string,
  { directory, remote }: { directory: string; remote: string },
): () => void {
  const settled = new Map<string, { changedAt: number; file: StoredFile }>();
  let uploaded: Snapshot | undefined;

  function store(path: string): StoredFile | undefined {
    const fullPath = join(directory, path);
    const stats = lstatSync(fullPath);
    if (!stats.isFile() && !stats.isSymbolicLink()) return undefined;
    const known = settled.get(path);
    if (known?.changedAt === stats.ctimeMs) return known.file;

    const hasSettled = Date.now() - stats.ctimeMs > settleMs;
    const content = stats.isFile() ? readFileSync(fullPath) : readlinkSync(fullPath, "buffer");
    const file = { path, kind: kindOf(stats), blob: writeBlob(server, content) };
    if (hasSettled) settled.set(path, { changedAt: stats.ctimeMs, file });
    return file;
  }

  function storeUnlessDeleted(path: string): StoredFile | undefined {
    try {
      return store(path);
    } catch (error) {
      if (hasCode(error, "ENOENT", "ENOTDIR")) return undefined;
      throw error;
    }
  }

  return () => {
    const files = syncablePaths(directory).flatMap((path) => storeUnlessDeleted(path) ?? []);
    const state = { remote, head: headOf(directory), files };
    if (isDeepStrictEqual(state, uploaded)) return;
    snapshotLedger(server, worktreeId).commit(() => ({ state }));
    uploaded = state;
  };
}
