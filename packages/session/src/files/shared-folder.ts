import type { Context } from "../context.ts";
import { folderRecord } from "../device/folders.ts";
import type { FilesState } from "../state.ts";
import { backUp, changedPaths } from "./backup.ts";
import { superviseMount } from "./supervisor.ts";

interface Checkout {
  directory: string;
  reference: string;
}

type FolderRecord = ReturnType<typeof folderRecord>;

/** A folder has one worktree and one mount, however many of this process's chats share it. */
const folders = new Map<string, ReturnType<typeof openFolder>>();

function openFolder(context: Context, record: FolderRecord, { directory, reference }: Checkout) {
  /** Each chat in the folder, and whether it wants the mount. */
  const chats = new Map<Context, boolean>();
  let isApproved = false;

  const supervisor = superviseMount(context, {
    // What a mount does to a folder that changed while it was away is not known.
    async mount(signal) {
      const [tree, { syncedTree }] = await Promise.all([backUp(directory), record.read()]);
      if (syncedTree !== undefined && syncedTree !== tree && !isApproved) {
        return { changed: await changedPaths(directory, syncedTree, tree) };
      }
      isApproved = false;
      await record.update({ syncedTree: tree });
      return context.delta.mountWorktree(reference, directory, { signal });
    },
    afterStop: async () => record.update({ syncedTree: await backUp(directory) }),
    onChange: () => chats.forEach((_, chat) => chat.changed()),
  });

  return { chats, supervisor, approve: () => void (isApproved = true) };
}

export type Seat = ReturnType<typeof enterFolder>;

/** One chat's place in a folder. The mount runs while any chat there has started it. */
export function enterFolder(context: Context, accountId: string, checkout: Checkout) {
  const record = folderRecord(context.stateDirectory, accountId, checkout.directory);
  const folder = folders.get(record.path) ?? openFolder(context, record, checkout);
  const { chats, supervisor } = folder;
  const syncing = () => [...chats].filter(([, wants]) => wants).map(([chat]) => chat);
  folders.set(record.path, folder);
  chats.set(context, false);

  function want(isWanted: boolean) {
    if (chats.has(context)) chats.set(context, isWanted);
    const done = syncing().length === 0 ? supervisor.stop() : isWanted && supervisor.start();
    for (const chat of chats.keys()) chat.changed();
    return Promise.resolve(done).then(() => undefined);
  }

  return {
    directory: checkout.directory,
    state(): FilesState {
      if (chats.get(context)) return supervisor.state;
      return { kind: "stopped", keptBy: syncing().map(({ agent }) => agent.title ?? agent.name) };
    },
    start: () => want(true),
    stop: () => want(false),
    async approve() {
      if (!chats.get(context) || supervisor.state.kind !== "needs_approval") return;
      folder.approve();
      await supervisor.start();
    },
    async leave() {
      chats.delete(context);
      await want(false);
      if (chats.size === 0 && folders.get(record.path) === folder) folders.delete(record.path);
    },
  };
}
