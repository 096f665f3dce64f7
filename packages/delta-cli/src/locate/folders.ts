import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { posix, win32 } from "node:path";
import { capture } from "../process/child.ts";
import type { Environment } from "../process/launch.ts";
import { startDeadline } from "../process/deadline.ts";

const LOGIN_SHELL_TIMEOUT_MS = 5_000;

export const homeOf = (env: Environment) => env.HOME ?? homedir();

/** Where Delta's installers put the CLI. */
export function usualFolders(platform: NodeJS.Platform, env: Environment): string[] {
  if (platform === "win32") {
    return env.LOCALAPPDATA ? [win32.join(env.LOCALAPPDATA, "Programs", "Delta", "bin")] : [];
  }
  const inHome = (folder: string) => posix.join(homeOf(env), folder);
  const app = "Applications/Delta.app/Contents/MacOS";
  return platform === "darwin"
    ? [inHome(".local/bin"), inHome(app), `/${app}`]
    : [inHome(".local/bin"), inHome(".local/delta.app/bin")];
}

/**
 * The PATH of the user's terminal, which an app opened from the Dock does not inherit.
 * Undefined if the shell fails or is slow.
 */
export async function loginShellPath(env: Environment, signal: AbortSignal) {
  if (process.platform === "win32" || !env.SHELL) return undefined;
  const deadline = startDeadline("The login shell", LOGIN_SHELL_TIMEOUT_MS, signal);
  try {
    // `env` prints the same in every shell; `echo $PATH` does not. The `echo` ends any banner.
    const shell = { path: env.SHELL, env };
    const { stdout } = await capture(shell, ["-ilc", "echo; /usr/bin/env"], {
      signal: deadline.signal,
      detached: true,
    });
    return /^PATH=(.*)$/m.exec(stdout)?.[1];
  } finally {
    deadline.release();
  }
}

/** The packaging, if any, that hides the computer's programs from this process. */
export function sandboxOf(env: Environment): "Flatpak" | "Snap" | undefined {
  if (env.FLATPAK_ID || existsSync("/.flatpak-info")) return "Flatpak";
  return env.SNAP_NAME || env.SNAP ? "Snap" : undefined;
}
