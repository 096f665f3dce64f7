import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { PLUGIN_IDS } from "./names.ts";

export interface Vault {
  vault: string;
  /** The name of its config folder. */
  configDir: string;
}

const upwardsFrom = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...upwardsFrom(dirname(folder))];

/** A config folder may have any name that starts with a dot, so BojuBot's own folder gives it away. */
function renamedConfigDirs(folder: string): string[] {
  const hasBojuBot = (name: string) =>
    PLUGIN_IDS.some((id) => existsSync(join(folder, name, "plugins", id, "data.json")));
  try {
    return readdirSync(folder).filter((name) => name.startsWith(".") && hasBojuBot(name));
  } catch {
    // A transcript can outlive its folder, or come from another computer.
    return [];
  }
}

/** The folder itself, and each vault that it lies in, by its path as given or through links. */
export function vaultsAround(directory: string, configDir: string): Vault[] {
  const start = resolve(directory);
  const real = existsSync(start) ? realpathSync.native(start) : start;
  const folders = new Set([start, real].flatMap(upwardsFrom));
  return [...folders].flatMap((vault) => {
    const usual = vault === start || existsSync(join(vault, configDir)) ? [configDir] : [];
    const names = new Set([...usual, ...renamedConfigDirs(vault)]);
    return [...names].map((name) => ({ vault, configDir: name }));
  });
}
