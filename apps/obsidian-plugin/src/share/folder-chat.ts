import { basename } from "node:path";
import { openSession, type Session } from "@delta-bridge/session";
import { TFolder } from "obsidian";
import { openPanel, requireChat } from "../chats/bojubot.ts";
import type { Origin } from "../commands/commands.ts";
import type { Services } from "../services.ts";
import { FolderPicker } from "../ui/folder-picker.ts";
import { reported } from "../ui/problem.ts";
import { ShareDialog } from "./dialog.ts";
import { FOLDER_TO_SHARE, WORK_ON_FOLDER } from "./text.ts";

/**
 * Opens the share dialog for a folder. Its chat starts only once the user agrees, so the preview
 * comes from a session without a chat.
 */
async function workOn(services: Services, directory: string, origin: Origin): Promise<void> {
  const { plugin, panels, folders, dialogs } = services;
  const { app } = plugin;
  await openPanel(app);
  const { name } = (await requireChat(app, panels)).agent;
  const title = basename(directory);
  const agent = { ...(await folders.rules()), name, title, directory };
  const session = await openSession({ ...services.session, agent });
  let started: Session | undefined;
  const dialog = new ShareDialog(app, services, {
    heading: "Work on this folder with others",
    title: folders.paths.nameOf(directory),
    ...{ session, directory, folder: directory },
    start: async () => (started ??= await (await panels.startChat({ directory, title })).session),
    close: () => void reported(session.close().then(() => undefined)),
  });
  if (origin === "unknown") dialogs.interrupt(dialog);
  else dialogs.open(dialog);
}

/** Adds "Work on this folder with…" to folders' menus and to the palette. */
export function registerFolderSharing(services: Services): void {
  const { plugin, folders, commands } = services;
  const { app } = plugin;
  const start = (path: string, origin: Origin) =>
    reported(workOn(services, folders.paths.onDisk(path), origin));

  commands.define("share-folder", ({ origin, open }) =>
    open(new FolderPicker(app, { ...FOLDER_TO_SHARE, onPick: (path) => start(path, origin) })),
  );
  plugin.registerEvent(
    app.workspace.on("file-menu", (menu, file) => {
      if (!(file instanceof TFolder) || file.isRoot()) return;
      const directory = folders.paths.onDisk(file.path);
      // Not for a joined folder, which is someone else's, or for a folder inside a shared one.
      if (folders.around(directory) && folders.at(directory)?.folder.role !== "owner") return;
      menu.addItem((item) =>
        item
          .setTitle(WORK_ON_FOLDER)
          .setIcon("users")
          .onClick(() => start(file.path, "click")),
      );
    }),
  );
}
