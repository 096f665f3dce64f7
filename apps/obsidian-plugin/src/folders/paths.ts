import { realpathSync } from "node:fs";
import { basename, isAbsolute, join, relative, sep } from "node:path";

/** A path relative to a folder. Undefined if the path is outside the folder. */
export function within(folder: string, path: string): string | undefined {
  const way = relative(folder, path);
  return isAbsolute(way) || way.split(sep)[0] === ".." ? undefined : way;
}

/** Translates between Obsidian's paths and the disk's. The vault may be reached through a link. */
export class VaultPaths {
  readonly root: string;
  readonly #realRoot: string;

  constructor(root: string) {
    this.root = root;
    this.#realRoot = realpathSync.native(root);
  }

  onDisk(path: string): string {
    return join(this.#realRoot, ...path.split("/"));
  }

  /** Obsidian's path for a path on disk. Empty for the vault itself, and undefined outside it. */
  inVault(path: string): string | undefined {
    return (within(this.#realRoot, path) ?? within(this.root, path))?.replaceAll(sep, "/");
  }

  /** Whether `directory` is `folder` or is inside it. */
  isIn(folder: string, directory: string): boolean {
    const real = (path: string) => {
      const way = this.inVault(path);
      return way === undefined ? path : this.onDisk(way);
    };
    return within(real(folder), real(directory)) !== undefined;
  }

  /** A folder's name for display: its path in the vault, or else its last segment. */
  nameOf(directory: string): string {
    return this.inVault(directory) || basename(directory);
  }
}
