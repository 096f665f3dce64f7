import { stat } from "node:fs/promises";
import { join } from "node:path";
import type { Context } from "../context.ts";
import { holdsFolder, type Binding } from "../device/binding.ts";
import { newFolder, type Folder } from "../device/folders.ts";
import { directoryOfScope, identityOf } from "../device/scopes.ts";
import { refusal } from "../problems.ts";
import { canonical, isWithin, wayDown } from "./disk.ts";

// Matches folders to their saved records, follows moved folders, and finds overlapping ones.

export type Device = Pick<Context, "stateDirectory" | "folders" | "bindings">;

/** A folder inside a scope, such as a vault, follows it. */
export async function whereIs({ stateDirectory }: Device, { directory, scope }: Folder) {
  const top = scope && (await directoryOfScope(stateDirectory, scope.key));
  return top ? join(canonical(top), scope.way) : directory;
}

/** What a record says of a folder that is at `directory` now. */
export async function placeOf(context: Pick<Context, "scope">, directory: string) {
  const scope = await context.scope();
  const way = scope.directory ? wayDown(canonical(scope.directory), directory) : undefined;
  if (way !== undefined) await scope.remember();
  const identity = await identityOf(directory);
  return { directory, identity, scope: way === undefined ? undefined : { key: scope.key, way } };
}

export const FOLDER_REPLACED = "Another folder has taken the place of the one that was syncing.";

/** Whether the folder at a record's path is known to be another than the one that the user chose. */
export async function isReplaced({ directory, identity }: Folder): Promise<boolean> {
  const now = await identityOf(directory);
  if (identity === undefined || now === undefined || now === identity) return false;
  // On a disk without creation times, Node reports the time of the last change instead.
  const stats = await stat(directory, { bigint: true }).catch(() => undefined);
  return !(stats && stats.birthtimeNs === stats.ctimeNs && identity.startsWith(`${stats.ino}-`));
}

/** The saved chats that have or had a folder. One that cannot be read is reported where it opens. */
export async function chatsOf({ bindings }: Device, { chats }: Folder): Promise<Binding[]> {
  const found = await Promise.all(chats.map((id) => bindings.read(id).catch(() => undefined)));
  return found.filter((binding) => binding !== undefined);
}

/** The saved chats that still have the folder. */
const holdersOf = async (device: Device, folder: Folder) =>
  (await chatsOf(device, folder)).filter((binding) => holdsFolder(binding, folder.id));

/**
 * The record of a folder of the user's own, saved or new. Another folder that has taken an old one's
 * path gets a record of its own, since a record stands for a history that its audience can read.
 */
export async function ownFolderAt(device: Device, directory: string): Promise<Folder> {
  const identity = await identityOf(directory);
  const own = (await device.folders.all()).filter(({ role }) => role === "owner");
  const same = own.find((folder) => identity !== undefined && folder.identity === identity);
  if (same) return { ...same, directory };

  const fresh = { ...newFolder("owner", directory), identity };
  for (const folder of own) {
    if ((await whereIs(device, folder)) !== directory) continue;
    // As after a restore from a backup.
    const isInUse = (await holdersOf(device, folder)).length > 0;
    if (isInUse || folder.identity === undefined) return { ...folder, directory };
    fresh.excluded.push(...folder.excluded);
  }
  return fresh;
}

/** Refuses overlapping folders, since one would pass the other's files on to a second audience. */
export async function requireApart(
  device: Device,
  { id, directory }: Pick<Folder, "id" | "directory">,
  /** A chat that is about to give up its folder for this one. */
  leaving?: string,
) {
  const state = canonical(device.stateDirectory);
  if (isWithin(directory, state)) {
    const cause = `${directory} holds this device's own records of what it shares.`;
    throw refusal("folders_overlap", cause, "Choose a folder further down.");
  }
  for (const other of await device.folders.all()) {
    const there = await whereIs(device, other);
    if (other.id === id || !(isWithin(there, directory) || isWithin(directory, there))) continue;
    const holders = await holdersOf(device, other);
    if (holders.every(({ externalId }) => externalId === leaving)) continue;
    throw refusal(
      "folders_overlap",
      `${directory} overlaps ${there}, which is ${other.role === "owner" ? "shared" : "joined"} already. Files would pass from one thread's people to the other's.`,
      "Choose a folder that is neither inside nor around it, or stop syncing that one.",
    );
  }
}
