import type { ChangedFile, FolderVersions, HeldFile, SharedFolder } from "@delta-bridge/session";
import { type App, Notice } from "obsidian";
import { fileIn } from "../notes/locate.ts";
import type { Dialogs } from "../ui/dialogs.ts";
import { contentOf, type Content } from "./content.ts";
import type { VaultPaths } from "./paths.ts";
import {
  aboutContinuing,
  quoted,
  restoredNews,
  type ChangeAction,
  type HeldAction,
} from "./text.ts";
import { CompareDialog, FilePreview, readContent } from "./viewers.ts";

/** A folder that is shared, or once was. */
export type WithVersions = FolderVersions & { readonly directory: string };

interface ReviewOptions {
  app: App;
  paths: VaultPaths;
  dialogs: Dialogs;
}

const contentIn = async ({ directory }: WithVersions, path: string): Promise<Content> =>
  readContent(await fileIn(directory, path));

/** What the buttons beside a folder's files do. */
export class Review {
  readonly #options: ReviewOptions;

  constructor(options: ReviewOptions) {
    this.#options = options;
  }

  /** Opens a file as a note, or in a read-only dialog if it is not in the vault. */
  async open(path: string): Promise<"note" | "preview"> {
    const { app, paths, dialogs } = this.#options;
    const note = app.vault.getFileByPath((paths.inVault(path) ?? "").normalize());
    if (note) await app.workspace.getLeaf("tab").openFile(note);
    else dialogs.open(new FilePreview(app, path, await readContent(path)));
    return note ? "note" : "preview";
  }

  /**
   * Runs an action on a changed file. `onLeave` is called if it opened a note, so that the caller
   * can close its dialog.
   */
  async change(
    folder: SharedFolder,
    file: ChangedFile,
    action: ChangeAction,
    onLeave?: () => void,
  ) {
    const { path, versionId, copy } = file;
    if (action === "open" || action === "open-copy") {
      const wanted = action === "open" ? path : (copy ?? path);
      const found = await fileIn(folder.directory, wanted);
      if (!found) new Notice(`${quoted(wanted)} is no longer in the folder.`);
      else if ((await this.open(found)) === "note") onLeave?.();
    } else if (copy !== undefined) {
      const before = { name: "Yours", content: await contentIn(folder, path) };
      const after = { name: "Your teammate's", content: await contentIn(folder, copy) };
      this.#options.dialogs.open(new CompareDialog(this.#options.app, { path, before, after }));
    } else if (versionId !== undefined) {
      if (action === "restore") await this.restore(folder, versionId);
      else await this.compare(folder, { id: versionId, path });
    }
  }

  /**
   * Runs an action on held files. Pass `files` as they were drawn, so that a click never accepts a
   * version that arrived later.
   */
  async held(folder: SharedFolder, files: [HeldFile, ...HeldFile[]], action: HeldAction) {
    const paths = files.map(({ path }) => path);
    if (action === "release") return folder.release(files);
    if (action === "put-back") return folder.putBack(paths);
    if (action === "keep-out") return folder.keepOut(paths);
    const [{ path }] = files;
    const { app, dialogs } = this.#options;
    const before = { name: "In your folder", content: await contentIn(folder, path) };
    const content = contentOf(path, await folder.readIncoming(path));
    const accept = { name: "Accept", run: () => folder.release(files) };
    const after = { name: "In the thread", content };
    dialogs.open(new CompareDialog(app, { path, before, after, action: accept }));
  }

  async compare(folder: WithVersions, { id, path }: { id: string; path: string }): Promise<void> {
    const { app, dialogs } = this.#options;
    const before = { name: "Before", content: contentOf(path, await folder.readVersion(id)) };
    const after = { name: "Now", content: await contentIn(folder, path) };
    const action = { name: "Restore as before", run: () => this.restore(folder, id) };
    dialogs.open(new CompareDialog(app, { path, before, after, action }));
  }

  async restore(folder: WithVersions, id: string): Promise<void> {
    new Notice(restoredNews((await folder.restore(id)).path));
  }

  /** For a folder whose sync needs approval: lists what would be sent, and asks the user. */
  async continueSyncing(folder: SharedFolder): Promise<void> {
    const { state, directory } = folder;
    if (state.kind !== "needs_approval") return;
    const { paths, dialogs } = this.#options;
    const question = aboutContinuing(state.problem.cause, await folder.preview());
    if (await dialogs.ask({ ...question, subject: paths.nameOf(directory) }))
      await folder.approve();
  }
}
