import { type Menu, Notice, type TAbstractFile, TFolder } from "obsidian";
import { COMMANDS } from "../commands/list.ts";
import type { Services } from "../services.ts";
import { READING_MS, reported } from "../ui/problem.ts";
import { FolderDialog, VersionsDialog } from "./dialogs.ts";
import { Marks } from "./marks.ts";
import { createNews } from "./news.ts";
import { renamedNews } from "./text.ts";

/** Keeps shared folders in sync, marks them in the file list, and adds them to its menu. */
export function registerFolders(services: Services): void {
  const { plugin, folders, dialogs, review, commands } = services;
  const { app } = plugin;
  const { paths } = folders;
  const options = { app, paths, dialogs, review };

  function addMenuItems(menu: Menu, file: TAbstractFile) {
    if (!(file instanceof TFolder)) return;
    const directory = paths.onDisk(file.path);
    const shared = folders.around(directory)?.folder;
    const withVersions = shared ?? folders.formerAt(directory);
    const add = (title: string, icon: string, run: () => void) =>
      menu.addItem((item) => item.setTitle(title).setIcon(icon).onClick(run));
    if (shared)
      add(COMMANDS["review-files"].name, COMMANDS["review-files"].icon, () =>
        dialogs.open(new FolderDialog(options, shared)),
      );
    if (withVersions)
      add("Earlier versions…", "history", () =>
        dialogs.open(new VersionsDialog(options, withVersions)),
      );
  }

  async function follow(file: TAbstractFile, from: string) {
    if (!(file instanceof TFolder)) return;
    const isShared = folders.at(paths.onDisk(from)) !== undefined;
    await folders.renamed(from, file.path);
    if (isShared) new Notice(renamedNews(file.path), READING_MS);
  }

  commands.defineForChat("review-files", ({ session: { folder }, open }) => {
    if (folder) open(new FolderDialog(options, folder));
  });
  commands.defineForChat("continue-sync", async ({ session: { folder }, origin }) => {
    if (folder && (origin === "click" || !dialogs.isOpen)) await review.continueSyncing(folder);
  });

  const marks = new Marks(app.workspace, folders);
  const tellNews = createNews({
    folders,
    isInDialog: () => dialogs.isOpen,
    review: (folder) => dialogs.open(new FolderDialog(options, folder)),
  });
  services.onChange(() => marks.draw());
  services.onChange(tellNews);
  plugin.register(() => marks.close());
  plugin.registerEvent(app.workspace.on("file-menu", addMenuItems));
  plugin.registerEvent(app.vault.on("rename", (file, from) => reported(follow(file, from))));
  app.workspace.onLayoutReady(() => folders.start());
}
