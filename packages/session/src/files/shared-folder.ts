import type { Context } from "../context.ts";
import { folderRecord } from "../device/folders.ts";
import type { FilesState } from "../state.ts";
import { createFolderMount, type Checkout } from "./folder-mount.ts";

interface Folder {
  /** Each chat in the folder, and whether it wants the mount. */
  chats: Map<Context, boolean>;
  mount: ReturnType<typeof createFolderMount>;
}

/** A folder has one worktree and one mount, however many of this process's chats share it. */
const folders = new Map<string, Folder>();

const syncingIn = (chats: Folder["chats"]) =>
  [...chats].filter(([, wants]) => wants).map(([chat]) => chat);

function openFolder(
  first: Context,
  record: ReturnType<typeof folderRecord>,
  checkout: Checkout,
): Folder {
  const chats = new Map<Context, boolean>();
  const chat = () => syncingIn(chats)[0] ?? first;
  const onChange = () => chats.forEach((_, each) => each.changed());
  return { chats, mount: createFolderMount({ checkout, record, chat, onChange }) };
}

export type Seat = ReturnType<typeof enterFolder>;

/** One chat's place in a folder. The mount runs while any chat there has started it. */
export function enterFolder(context: Context, accountId: string, checkout: Checkout) {
  const record = folderRecord(context.stateDirectory, accountId, checkout.directory);
  const folder = folders.get(record.path) ?? openFolder(context, record, checkout);
  const { chats, mount } = folder;
  folders.set(record.path, folder);
  chats.set(context, false);

  async function want(isWanted: boolean) {
    if (chats.has(context)) chats.set(context, isWanted);
    const done = syncingIn(chats).length === 0 ? mount.stop() : isWanted && mount.start();
    for (const chat of chats.keys()) chat.changed();
    await done;
  }

  return {
    directory: checkout.directory,
    state(): FilesState {
      if (chats.get(context)) return mount.state;
      return {
        kind: "stopped",
        keptBy: syncingIn(chats).map(({ agent }) => agent.title ?? agent.name),
      };
    },
    start: () => want(true),
    stop: () => want(false),
    async approve() {
      if (chats.get(context)) await mount.approve();
    },
    async allow(paths: string[]) {
      await mount.allow(paths);
      if (chats.get(context)) await mount.start();
    },
    async recheck() {
      if (!(await mount.isOverdue())) return;
      await mount.stop();
      // Starting again finds what is wrong, and shows it.
      if (syncingIn(chats).length > 0) await mount.start();
    },
    async leave() {
      chats.delete(context);
      await want(false);
      if (chats.size === 0 && folders.get(record.path) === folder) folders.delete(record.path);
    },
  };
}
