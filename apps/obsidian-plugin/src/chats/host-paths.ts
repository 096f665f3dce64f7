import { HostSettingsError, savedPrivatePaths } from "@delta-bridge/bojubot-adapter";
import { SessionError } from "@delta-bridge/session";

const SECOND_TRY_MS = 500;

const CURE =
  "Repair or restore that file, then restart Obsidian. Until then, chats are not recorded.";

/**
 * BojuBot's private paths by its saved settings. Rejects if those cannot be read: BojuBot may then
 * be running on its defaults, which name none of the user's own places.
 */
export async function readHostPaths(places: { vault: string; configDir: string }) {
  try {
    return savedPrivatePaths(places);
  } catch {
    // BojuBot saves its settings as a chat opens, and the file is empty for a moment.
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
