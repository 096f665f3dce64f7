import type { FileRules, IncomingFile } from "@delta-bridge/acp-records";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { DEFAULT_CONFIG_DIR, memoryFiles } from "../host/private-paths.ts";
import { type HostSettings, savedSettings, settingsSchema } from "../host/settings.ts";
import { type Vault, vaultsAround } from "../host/vaults.ts";
import { skillFolders } from "../stored/skill-files.ts";
import { gainedTrigger } from "./content.ts";

/** Options of `obsidianFileRules`. */
export interface FileRulesOptions {
  /** The absolute path of the vault, or of the folder in which the agent works. */
  vault: string;
  /** The name of the vault's config folder. Default: `.obsidian`. */
  configDir?: string | undefined;
}

interface KnownVault {
  vault: string;
  settings: HostSettings;
}

/** Templater, Dataview, QuickAdd and CustomJS load these from anywhere in a vault. */
const SCRIPT = /\.(?:[cm]?js|jsx)$/;

/** A path normalized so that spellings which any file system treats as equal match. Ends in a slash. */
const folded = (path: string): string =>
  `${path}/`
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/[\\/]+/g, "/")
    .replaceAll(/(?<![. ])[. ]+\//g, "/");

/** Whether a file is at or in a place. With no folder given, any in `directory` may be the one. */
function isAt(place: string, { path, folder }: IncomingFile, directory: string): boolean {
  const target = folded(place);
  if (folded(resolve(folder ?? directory, path)).startsWith(target)) return true;
  if (folder !== undefined || !target.startsWith(folded(directory))) return false;
  const names = target.slice(folded(directory).length, -1).split("/");
  return names.some((_, at) => folded(path).startsWith(`${names.slice(at).join("/")}/`));
}

function reasonToHold(file: IncomingFile, directory: string, vaults: KnownVault[]) {
  if (file.text === file.before) return undefined;
  const name = folded(file.path).slice(0, -1);
  const isHere = (place: string) => isAt(place, file, directory);
  for (const { vault, settings } of vaults) {
    if (skillFolders(vault, settings).some(isHere)) return "is one of BojuBot's skills";
    if (memoryFiles(vault, settings).some(isHere)) return "is BojuBot's memory file";
    if (SCRIPT.test(name) && isHere(vault)) return "is a script that a plugin could run";
  }
  return gainedTrigger(name, file.text, file.before);
}

function savedVaults({ vault, configDir }: Vault): KnownVault[] {
  return vaultsAround(vault, configDir)
    .filter((place) => existsSync(join(place.vault, place.configDir)))
    .flatMap((place) =>
      [{}, ...savedSettings(join(place.vault, place.configDir))].map((settings) => ({
        vault: place.vault,
        settings,
      })),
    );
}

/**
 * Holds what Obsidian's plugins or BojuBot would run or obey, by the settings that BojuBot has saved
 * by now. Throws `HostSettingsError` if those exist but cannot be read.
 */
export function obsidianFileRules(options: FileRulesOptions): FileRules {
  const { vault, configDir = DEFAULT_CONFIG_DIR } = options;
  const vaults = savedVaults({ vault, configDir });
  return { holdsIncoming: (file) => reasonToHold(file, vault, vaults) };
}

/** Like `obsidianFileRules`, but reads a running BojuBot's settings at each call. It never throws. */
export function liveFileRules(
  place: Vault,
  chat: { directory: () => string; settings: () => unknown },
): FileRules {
  return {
    holdsIncoming(file) {
      try {
        const settings = settingsSchema.safeParse(chat.settings()).data;
        const vaults = settings ? [{ vault: place.vault, settings }] : savedVaults(place);
        return reasonToHold(file, chat.directory(), vaults);
      } catch {
        return "cannot be checked, since BojuBot's settings cannot be read";
      }
    },
  };
}
