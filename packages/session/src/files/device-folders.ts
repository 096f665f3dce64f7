import { readStatus } from "@delta-bridge/folder-mirror";
import type { DeviceOptions } from "../api.ts";
import { createBindings } from "../device/bindings.ts";
import { holdsFolder } from "../device/binding.ts";
import { createFolders, type Folder } from "../device/folders.ts";
import { findScope } from "../device/scopes.ts";
import { defaultStateDirectory } from "../device/state-directory.ts";
import { explain, toSessionError } from "../problems.ts";
import { union } from "../union.ts";
import type { DeviceFolder } from "./api.ts";
import { readPaths } from "./decisions.ts";
import { canonical, coveredBy } from "./disk.ts";
import { liveFolderAt } from "./live-folder.ts";
import { chatsOf, ownFolderAt, whereIs, type Device } from "./places.ts";
import { heldFile, problemOfHalt, versionsOf } from "./view.ts";

const deviceAt = (stateDirectory = defaultStateDirectory()): Device => ({
  stateDirectory,
  folders: createFolders(stateDirectory),
  bindings: createBindings(stateDirectory),
});

async function describe(device: Device, folder: Folder, scope: string | undefined) {
  const chats = await chatsOf(device, folder);
  if (scope !== undefined && !chats.some((chat) => chat.scope === scope)) return undefined;
  const modes = chats.filter((chat) => holdsFolder(chat, folder.id)).map(({ mode }) => mode);
  const places = device.folders.placesOf(folder);
  const described: DeviceFolder = {
    ...{ id: folder.id, role: folder.role, directory: await whereIs(device, folder) },
    status: modes.includes("recording")
      ? "connected"
      : modes.includes("paused")
        ? "paused"
        : "ended",
    ...{ held: [], keptOut: folder.excluded, problem: null },
    ...versionsOf(places.versions, () => whereIs(device, folder)),
  };
  try {
    const { held = [], halted } = (await readStatus(places.mirror)) ?? {};
    const isKeptOut = coveredBy(folder.excluded);
    described.held = held.filter(({ path }) => !isKeptOut(path)).map(heldFile);
    if (halted && described.status !== "ended") described.problem = problemOfHalt(halted);
  } catch (error) {
    described.problem = explain(error);
  }
  return described;
}

/** Every folder that this device has shared or joined. It needs no session, and starts no process. */
export async function listFolders(options: DeviceOptions = {}): Promise<DeviceFolder[]> {
  const device = deviceAt(options.stateDirectory);
  const scope = options.scope && (await findScope(device.stateDirectory, options.scope)).key;
  const used = (await device.folders.all()).filter(({ chats }) => chats.length > 0);
  const described = await Promise.all(used.map((folder) => describe(device, folder, scope)));
  return described
    .filter((folder) => folder !== undefined)
    .sort((a, b) => a.directory.localeCompare(b.directory));
}

/** What this process has excluded, for a session whose state folder the caller did not name. */
const excludedHere = new Map<string, string[]>();

export const excludedByThisProcess = (directory: string) => excludedHere.get(directory) ?? [];

/** Keeps files or folders within `directory` out of every share of it, now or later. */
export async function excludeFromSync(
  directory: string,
  paths: string[],
  options: Pick<DeviceOptions, "stateDirectory"> = {},
): Promise<void> {
  const [place, chosen] = [canonical(directory), readPaths(paths)];
  const device = deviceAt(options.stateDirectory);
  if (options.stateDirectory === undefined)
    excludedHere.set(place, union(excludedByThisProcess(place), chosen));
  try {
    const { id } = await device.folders.put(async () => {
      const all = await device.folders.all();
      const joined = all.findLast(
        ({ role, directory }) => role === "member" && directory === place,
      );
      const isJoined =
        joined && (await chatsOf(device, joined)).some((c) => holdsFolder(c, joined.id));
      const folder = isJoined ? joined : await ownFolderAt(device, place);
      return { ...folder, excluded: union(folder.excluded, chosen) };
    });
    await liveFolderAt(device, id)?.local.refresh();
  } catch (error) {
    throw toSessionError(error);
  }
}
