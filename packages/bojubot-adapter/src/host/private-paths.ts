import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import * as z from "zod/mini";
import { PLUGIN_IDS } from "./names.ts";

export const DEFAULT_CONFIG_DIR = ".obsidian";
const DEFAULT_MEMORY_FILES = ["_claude-context.md", "_BojuBot/_bojubot-context.md"];

const path = z.catch(z.optional(z.string().check(z.trim()).check(z.minLength(1))), undefined);
const settingsSchema = z.catch(z.object({ contextFilePath: path, sessionStoragePath: path }), {});

export interface Places {
  vault: string;
  configDir: string;
  claudeHome: string;
}

/** What Obsidian, BojuBot and Claude Code keep for themselves, given BojuBot's settings. */
export function privatePathsOf(
  { vault, configDir, claudeHome }: Places,
  settings: unknown,
): string[] {
  const { contextFilePath, sessionStoragePath } = settingsSchema.parse(settings);
  const inVault = [configDir, ...DEFAULT_MEMORY_FILES, contextFilePath, sessionStoragePath]
    .filter((path) => path !== undefined)
    .map((path) => (isAbsolute(path) ? path : join(vault, path)));
  // Transcripts and spilled tool results hold the content of all the others again.
  return [...new Set([...inVault, join(claudeHome, ".claude"), join(claudeHome, ".claude.json")])];
}

/** BojuBot's settings as the vault has them on disk, if it has. */
function savedSettings({ vault, configDir }: Places): unknown {
  for (const id of PLUGIN_IDS) {
    try {
      return JSON.parse(readFileSync(join(vault, configDir, "plugins", id, "data.json"), "utf8"));
    } catch {
      // A transcript can outlive its vault, or come from a folder that is none.
    }
  }
  return undefined;
}

/** A vault's private paths when no panel is open to ask: by the settings that BojuBot has saved. */
export function savedPrivatePaths({
  claudeHome = homedir(),
  configDir = DEFAULT_CONFIG_DIR,
  vault,
}: Pick<Places, "vault"> & Partial<Places>): string[] {
  const places = { vault, configDir, claudeHome };
  return privatePathsOf(places, savedSettings(places));
}
