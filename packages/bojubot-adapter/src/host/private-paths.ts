import { homedir } from "node:os";
import { isAbsolute, join, relative, resolve } from "node:path";
import { claudeFolder } from "./claude-folder.ts";
import { exclusionGlobs } from "./exclusions.ts";
import type { Probe } from "./probe.ts";
import { type HostSettings, savedSettings, settingsSchema } from "./settings.ts";
import { type Vault, vaultsAround } from "./vaults.ts";

export const DEFAULT_CONFIG_DIR = ".obsidian";
const DEFAULT_BRAND = "BojuBot";

/** The front matter that marks BojuBot's export of a chat, wherever the user has saved it. */
export const PRIVATE_PROPERTIES: readonly string[] = ["bojubot_session"];

/** The private paths of a chat whose real ones cannot be known: every file. */
export const EVERY_PATH: readonly string[] = ["/**"];

export interface Places extends Vault {
  /** The folder that holds `.claude`, if it is not to be found by `CLAUDE_CONFIG_DIR`. */
  claudeHome?: string | undefined;
}

/** Where the memory file and the exports go under this brand, before 3.8 and since. */
function defaultsOf(brand: string) {
  const name = brand.replace(/[\\/:*?"<>|#^[\]]/g, "").trim() || DEFAULT_BRAND;
  const memoryFile = `_${name.toLowerCase().replace(/\s+/g, "-")}-context.md`;
  return {
    memory: ["_claude-context.md", `_${name}/${memoryFile}`],
    exports: [`${brand} Exports`, `_${name}/Exports`],
  };
}

const brandsOf = ({ brand }: HostSettings) => [DEFAULT_BRAND, brand?.name || DEFAULT_BRAND];

/** The memory file under its set and default names. */
export const memoryFiles = (vault: string, settings: HostSettings): string[] =>
  [
    ...brandsOf(settings).flatMap((brand) => defaultsOf(brand).memory),
    settings.contextFilePath,
  ].flatMap((path) => (path ? resolve(vault, path) : []));

/** The defaults stay private beside a setting, since changing it moves no files. */
function inVault({ vault, configDir }: Vault, settings: HostSettings): string[] {
  const { contextFilePath, sessionStoragePath, exportFolder, logFilePath } = settings;
  const defaults = brandsOf(settings)
    .map(defaultsOf)
    .flatMap(({ memory, exports }) => [...memory, ...exports]);
  const outsideToo = [contextFilePath, sessionStoragePath].flatMap((path) => path || []);
  // Exports at the top of the vault are known by their front matter alone.
  const alwaysInside = [exportFolder, logFilePath]
    .map((path) => join(vault, path ?? ""))
    .filter((path) => relative(vault, path) !== "");
  return [
    ...[configDir, ...defaults, "_bojubot-debug.log", ...outsideToo].map((path) =>
      isAbsolute(path) ? path : join(vault, path),
    ),
    ...alwaysInside,
    ...exclusionGlobs(settings.vaultExclusions ?? "").map((glob) => join(vault, glob)),
  ];
}

/** The agents' transcripts and spilled tool results hold the content of all the others again. */
const ofAgents = (claudeHome: string | undefined, shellEnv?: unknown): string[] => [
  claudeFolder(claudeHome, shellEnv),
  ...[".claude", ".claude.json", ".gemini"].map((name) => join(claudeHome ?? homedir(), name)),
];

const savedInVault = (place: Vault): string[] =>
  [{}, ...savedSettings(join(place.vault, place.configDir))].flatMap((settings) =>
    inVault(place, settings),
  );

/**
 * What Obsidian, BojuBot and Claude Code keep for themselves, by the settings that BojuBot has
 * saved. `vault` may also be a folder inside a vault. The paths are absolute, and may be globs.
 * Throws `HostSettingsError` if those settings exist but cannot be read.
 */
export function savedPrivatePaths({
  claudeHome,
  configDir = DEFAULT_CONFIG_DIR,
  vault,
}: Pick<Places, "vault"> & Partial<Places>): string[] {
  const inVaults = vaultsAround(vault, configDir).flatMap(savedInVault);
  return [...new Set([...inVaults, ...ofAgents(claudeHome)])];
}

/**
 * Like `savedPrivatePaths`, from a running BojuBot's settings. Falling back to the saved ones may
 * throw.
 */
export function livePrivatePaths(places: Places, probe: Probe): string[] {
  const settings = settingsSchema.safeParse(probe.settings()).data;
  const paths = settings ? inVault(places, settings) : savedInVault(places);
  return [...new Set([...paths, ...ofAgents(places.claudeHome, probe.shellEnv())])];
}
