import { mkdir } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";

/** The per-user folder for this device's state. No sync tool looks there, unlike in a vault. */
export function defaultStateDirectory(): string {
  const { LOCALAPPDATA, XDG_STATE_HOME } = process.env;
  if (process.platform === "win32") {
    return join(LOCALAPPDATA ?? join(homedir(), "AppData", "Local"), "delta-bridge");
  }
  if (XDG_STATE_HOME) return join(XDG_STATE_HOME, "delta-bridge");
  return process.platform === "darwin"
    ? join(homedir(), "Library", "Application Support", "delta-bridge")
    : join(homedir(), ".local", "state", "delta-bridge");
}

export async function makePrivateDirectory(path: string): Promise<void> {
  await mkdir(path, { recursive: true, mode: 0o700 });
}
