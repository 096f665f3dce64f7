import { mkdir } from "node:fs/promises";
import { homedir } from "node:os";
import { posix, win32 } from "node:path";

/** The per-user folder for this device's state. No sync tool looks there, unlike in a vault. */
export function defaultStateDirectory(): string {
  return stateDirectoryOn(process.platform, homedir(), process.env);
}

export function stateDirectoryOn(
  platform: NodeJS.Platform,
  home: string,
  { LOCALAPPDATA, XDG_STATE_HOME }: NodeJS.ProcessEnv,
): string {
  if (platform === "win32") {
    return win32.join(LOCALAPPDATA || win32.join(home, "AppData", "Local"), "delta-bridge");
  }
  const usual = platform === "darwin" ? "Library/Application Support" : ".local/state";
  return posix.join(XDG_STATE_HOME || posix.join(home, usual), "delta-bridge");
}

export async function makePrivateDirectory(path: string): Promise<void> {
  await mkdir(path, { recursive: true, mode: 0o700 });
}
