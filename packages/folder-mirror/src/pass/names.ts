import type { Tree } from "../disk/tree.ts";
import type { Pace } from "../pace.ts";
import { childOf, fold, foldersAbove, nameOf, parentOf } from "../paths.ts";

/** Hands out the names of new files in one tree, for one round. */
export class Names {
  readonly #tree: Tree;
  readonly #pace: Pace;
  /** For each folder, its names by their folded form. */
  readonly #taken = new Map<string, Map<string, string>>();

  constructor(tree: Tree, pace: Pace) {
    this.#tree = tree;
    this.#pace = pace;
  }

  /**
   * Takes `path` for a new file, or resolves to the path that is in its way. Spellings that some
   * disk takes for one name collide on every disk, since a teammate may have that one.
   */
  async claim(path: string): Promise<string | undefined> {
    for (const at of [...foldersAbove(path), path]) {
      const entry = this.#tree.entry(at);
      if (entry) {
        if (entry.kind !== "folder" || (at === path && entry.children.size > 0)) return at;
        continue;
      }
      const taken = this.#taken.get(parentOf(at)) ?? (await this.#index(parentOf(at)));
      const name = nameOf(at);
      const holder = taken.get(fold(name)) ?? name;
      if (holder !== name) return childOf(parentOf(at), holder);
      taken.set(fold(name), name);
    }
    return undefined;
  }

  async #index(folder: string): Promise<Map<string, string>> {
    const entry = this.#tree.entry(folder);
    const taken = new Map<string, string>();
    const names = entry?.kind === "folder" ? entry.children.keys() : [];
    await this.#pace.each(names, (name) => taken.set(fold(name), name));
    this.#taken.set(folder, taken);
    return taken;
  }
}
