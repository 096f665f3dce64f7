import { stat } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import * as z from "zod/mini";
import { listDirectory, nameFor, readStored, stored, writeStored } from "./stored.ts";

// A scope that is a folder's path, such as a vault's, follows the folder when it is renamed or moved.
// We may not write into the folder, so we recognise it by what a move keeps and a copy does not.

const recordSchema = stored({ key: z.string(), directory: z.string(), identity: z.string() });

/** Its inode and the time at which it was made. The device's number can change at a restart. */
export async function identityOf(path: string): Promise<string | undefined> {
  const stats = isAbsolute(path)
    ? await stat(path, { bigint: true }).catch(() => undefined)
    : undefined;
  if (!stats?.isDirectory() || stats.ino === 0n || stats.birthtimeNs === 0n) return undefined;
  return `${stats.ino}-${stats.birthtimeNs}`;
}

/** A scope as this device's state knows it. */
export interface Scope {
  /** What its threads and choices are saved under: the first path that the folder had. */
  key: string;
  /** Where it is now, if it is a folder. */
  directory: string | undefined;
  /** Saves where the folder is now. Call it whenever something is kept under `key`. */
  remember(): Promise<void>;
}

/** Where a scope was when it was last opened. */
export async function directoryOfScope(stateDirectory: string, key: string) {
  const path = join(stateDirectory, "scopes", `${nameFor(key)}.json`);
  return (await readStored(recordSchema, path).catch(() => undefined))?.directory;
}

/** Writes nothing to disk. */
export async function findScope(stateDirectory: string, given: string): Promise<Scope> {
  const identity = await identityOf(given);
  if (identity === undefined)
    return { key: given, directory: undefined, remember: () => Promise.resolve() };

  const folder = join(stateDirectory, "scopes");
  const names = (await listDirectory(folder)).filter((name) => name.endsWith(".json"));
  const records = await Promise.all(
    // One vault's unreadable record must not stop other vaults from finding their threads.
    names.map((name) => readStored(recordSchema, join(folder, name)).catch(() => undefined)),
  );
  // The same path is the same vault too, as after a restore from a backup.
  let known =
    records.find((record) => record?.identity === identity) ??
    records.find((record) => record?.directory === given);
  const hasMovedAway = records.some((record) => record?.key === given);
  const key = known?.key ?? (hasMovedAway ? `${given} (${identity})` : given);

  return {
    key,
    directory: given,
    async remember() {
      if (known?.directory === given && known.identity === identity) return;
      const path = join(folder, `${nameFor(key)}.json`);
      // One that is newer or damaged is refused, and left as it is.
      await readStored(recordSchema, path);
      const record = { version: 1, key, directory: given, identity };
      await writeStored(path, record);
      known = record;
    },
  };
}
