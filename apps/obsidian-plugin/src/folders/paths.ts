import { realpathSync } from "node:fs";
import { basename, isAbsolute, join, relative, sep } from "node:path";

/** The way from a folder down to a path. Undefined if the path is not inside it. */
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

  /** Empty for the vault itself, and undefined for what is outside it. */
  inVault(path: string): string | undefined {
    return (within(this.#realRoot, path) ?? within(this.root, path))?.replaceAll(sep, "/");
  }

  /** Whether a directory is a folder or lies in it. */
  isIn(folder: string, directory: string): boolean {
    const real = (path: string) => {
      const way = this.inVault(path);
      return way === undefined ? path : this.onDisk(way);
    };
    return within(real(folder), real(directory)) !== undefined;
  }

  /** What the user knows a folder as. */
  nameOf(directory: string): string {
    return this.inVault(directory) || basename(directory);
  }
}
