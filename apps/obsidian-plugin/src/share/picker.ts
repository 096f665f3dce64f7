import { type App, FuzzySuggestModal, type TFolder } from "obsidian";
import { WHOLE_VAULT } from "./text.ts";

/** Asks for one of the vault's folders. The vault itself comes last, so that Enter never takes it. */
export class FolderPicker extends FuzzySuggestModal<TFolder> {
  readonly #onPick: (path: string) => void;

  constructor(app: App, onPick: (path: string) => void) {
    super(app);
    this.#onPick = onPick;
    this.setPlaceholder("Choose a folder to share");
  }

  getItems(): TFolder[] {
    return this.app.vault
      .getAllFolders(true)
      .sort((a, b) => Number(a.isRoot()) - Number(b.isRoot()) || a.path.localeCompare(b.path));
  }

  getItemText(folder: TFolder): string {
    return folder.isRoot() ? WHOLE_VAULT : folder.path;
  }

  onChooseItem({ path }: TFolder): void {
    this.#onPick(path);
  }
}
