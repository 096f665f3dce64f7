import {
  type DeviceFolder,
  type FolderKeeper,
  keepFolders,
  type KeepOptions,
  type KeptFolder,
  listFolders,
} from "@delta-bridge/session";
import type { HostRules } from "./host-rules.ts";
import type { VaultPaths } from "./paths.ts";

interface FoldersOptions {
  paths: VaultPaths;
  keep: KeepOptions;
  rules: () => Promise<HostRules>;
  onChange: () => void;
  onError: (error: unknown) => void;
}

/** The vault's shared and joined folders, which sync from `start` until `close`. */
export class Folders {
  readonly paths: VaultPaths;
  readonly rules: () => Promise<HostRules>;
  readonly #options: FoldersOptions;
  #starting: Promise<void> | undefined;
  #keeper: FolderKeeper | undefined;
  #listed: DeviceFolder[] = [];
  #listedFor: string | undefined;
  #renames = 0;
  #isClosed = false;

  constructor(options: FoldersOptions) {
    this.#options = options;
    this.paths = options.paths;
    this.rules = options.rules;
  }

  /** The folders that have a connected or paused chat, whether or not that chat is open. */
  get kept(): readonly KeptFolder[] {
    return this.#keeper?.folders ?? [];
  }

  /** True while a rename is being processed, during which a folder may seem to be gone. */
  get isRenaming(): boolean {
    return this.#renames > 0;
  }

  start(): void {
    this.#starting ??= this.#keep().catch(this.#options.onError);
  }

  /** The shared folder that is exactly this directory. */
  at(directory: string): KeptFolder | undefined {
    return this.kept.find(({ folder }) => this.#isSame(folder.directory, directory));
  }

  /** The shared folder that is this directory or contains it. */
  around(directory: string): KeptFolder | undefined {
    return this.kept.find(({ folder }) => this.paths.isIn(folder.directory, directory));
  }

  /**
   * A folder that was once shared at this directory. Its earlier versions can still be restored.
   */
  formerAt(directory: string): DeviceFolder | undefined {
    return this.#listed.find((folder) => this.#isSame(folder.directory, directory));
  }

  /** Picks up a folder that was just shared or joined, right away. Never rejects. */
  async refresh(): Promise<void> {
    await this.#keeper?.refresh().catch(this.#options.onError);
  }

  /** Follows a rename. Both paths are Obsidian's, relative to the vault. */
  async renamed(from: string, to: string): Promise<void> {
    this.#renames++;
    try {
      await this.#starting;
      await this.#keeper?.renamed(this.paths.onDisk(from), this.paths.onDisk(to));
    } finally {
      this.#renames--;
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#keeper?.close();
  }

  #isSame(one: string, other: string): boolean {
    return this.paths.isIn(one, other) && this.paths.isIn(other, one);
  }

  async #keep(): Promise<void> {
    const host = await this.rules();
    if (this.#isClosed) return;
    this.#keeper = keepFolders({ ...this.#options.keep, host });
    this.#keeper.subscribe(() => this.#changed());
    this.#changed();
  }

  #changed(): void {
    if (this.#isClosed) return;
    const { keep, onChange, onError } = this.#options;
    const key = JSON.stringify(this.kept.map(({ folder }) => folder.directory));
    if (key !== this.#listedFor) {
      this.#listedFor = key;
      listFolders({ scope: keep.scope }).then((listed) => (this.#listed = listed), onError);
    }
    onChange();
  }
}
