import { type App, type FuzzyMatch, FuzzySuggestModal, type TFolder } from "obsidian";

interface PickerOptions {
  placeholder: string;
  /** What to call the vault itself. Without it, the vault is not offered. */
  rootName?: string;
  onPick: (path: string) => unknown;
}

/**
 * Asks for one of the vault's folders. The vault itself is listed last, so that a stray Enter does
 * not pick it.
 */
export class FolderPicker extends FuzzySuggestModal<TFolder> {
  readonly #options: PickerOptions;

  constructor(app: App, options: PickerOptions) {
    super(app);
    this.#options = options;
    this.setPlaceholder(options.placeholder);
  }

  getItems(): TFolder[] {
    return this.app.vault
      .getAllFolders(this.#options.rootName !== undefined)
      .sort((a, b) => Number(a.isRoot()) - Number(b.isRoot()) || a.path.localeCompare(b.path));
  }

  getItemText(folder: TFolder): string {
    return folder.isRoot() ? (this.#options.rootName ?? "") : folder.path;
  }

  /**
   * Ignores an Enter that is still held down from opening this picker. `ignoreHeldEnter` cannot,
   * because Obsidian handles the key before any element sees it.
   */
  override selectSuggestion(match: FuzzyMatch<TFolder>, event: MouseEvent | KeyboardEvent): void {
    if (!("repeat" in event && event.repeat)) super.selectSuggestion(match, event);
  }

  onChooseItem({ path }: TFolder): void {
    this.#options.onPick(path);
  }
}
