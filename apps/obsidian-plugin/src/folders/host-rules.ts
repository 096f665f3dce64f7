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
 * BojuBot's rules for a folder that has no open chat, by its saved settings as they change. Rejects
 * if those cannot be read now. Later, as while BojuBot is saving them, the last ones stand.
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
      // A chat that opens tells the user of settings that stay unreadable.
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
