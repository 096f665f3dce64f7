import { HostSettingsError, savedPrivatePaths } from "@delta-bridge/bojubot-adapter";
import { SessionError } from "@delta-bridge/session";

const SECOND_TRY_MS = 500;

const CURE =
  "Repair or restore that file, then restart Obsidian. Until then, chats are not recorded.";

/**
 * BojuBot's private paths, from its saved settings. Rejects if those cannot be read, because
 * BojuBot's defaults would miss the folders that the user chose.
 */
export async function readHostPaths(places: { vault: string; configDir: string }) {
  try {
    return savedPrivatePaths(places);
  } catch {
    // BojuBot rewrites its settings when a chat opens, so the file can be empty for a moment.
    await new Promise((resolve) => window.setTimeout(resolve, SECOND_TRY_MS));
  }
  try {
    return savedPrivatePaths(places);
  } catch (error) {
    if (!(error instanceof HostSettingsError)) throw error;
    throw new SessionError(
      { code: error.code, cause: error.message, cure: CURE },
      { cause: error },
    );
  }
}
