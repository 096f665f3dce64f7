import {
  obsidianFileRules,
  PRIVATE_PROPERTIES,
  savedPrivatePaths,
} from "@delta-bridge/bojubot-adapter";
import type { Agent } from "@delta-bridge/session";
import { readHostPaths } from "../chats/host-paths.ts";

const FRESH_MS = 2000;

export type HostRules = Pick<Agent, "privatePaths" | "privateProperties" | "fileRules">;

/**
 * BojuBot's file rules for a folder that has no open chat, kept up to date from its saved settings.
 * Rejects if those cannot be read at first. If a later read fails, as while BojuBot is saving them,
 * the previous rules stay in force.
 */
export async function hostRules(places: { vault: string; configDir: string }): Promise<HostRules> {
  let known = { privatePaths: await readHostPaths(places), fileRules: obsidianFileRules(places) };
  let readAt = Date.now();

  function current() {
    if (Date.now() - readAt < FRESH_MS) return known;
    readAt = Date.now();
    try {
      known = { privatePaths: savedPrivatePaths(places), fileRules: obsidianFileRules(places) };
    } catch {
      // Keep the previous rules. If the settings stay unreadable, the next chat to open says so.
    }
    return known;
  }

  return {
    privateProperties: PRIVATE_PROPERTIES,
    fileRules: { holdsIncoming: (file) => current().fileRules.holdsIncoming(file) },
    get privatePaths() {
      return current().privatePaths;
    },
  };
}
