import type { AcpSession } from "@delta-bridge/acp-adapter";
import { EVERY_PATH, obsidianFileRules, savedPrivatePaths } from "@delta-bridge/bojubot-adapter";
import { explain } from "@delta-bridge/session";
import { note } from "../output.ts";

/**
 * Never throws, since the agent's session must open. If the private paths are unknown, every path
 * is private.
 */
export function hostPathsIn(directory: string): readonly string[] {
  try {
    return savedPrivatePaths({ vault: directory });
  } catch (error) {
    note(`delta-bridge: ${explain(error).cause} This session treats every file as private.`);
    return EVERY_PATH;
  }
}

/** Never throws either. Where the rules are not known, every file that arrives is held. */
export function fileRulesIn(directory: string): NonNullable<AcpSession["fileRules"]> {
  try {
    return obsidianFileRules({ vault: directory });
  } catch {
    return { holdsIncoming: () => "cannot be checked, since BojuBot's settings cannot be read" };
  }
}

/** Throws with the cause and the cure if a session's private paths cannot be known. */
export function requireHostPaths({ directory }: AcpSession): void {
  if (directory !== undefined) savedPrivatePaths({ vault: directory });
}
