import { resolve } from "node:path";
import { CommandError, disconnected } from "../errors.ts";
import { claimFolder } from "../storage/format.ts";
import { readSettings, type Settings } from "./settings.ts";

/** The service, the computer that a command runs on, and its user. */
export interface Context {
  server: string;
  home: string;
  /** Empty if nobody can sign in. */
  user: string;
  settings: Settings;
}

export function openContext(env: NodeJS.ProcessEnv): Context {
  const folder = (variable: string, meaning: string) => {
    const path = env[variable];
    if (path) return resolve(path);
    const message = `${variable} is not set; set it to a folder that stands for ${meaning}`;
    throw new CommandError("invalid_invocation", message);
  };
  const server = folder("DELTA_EMULATOR_SERVER", "the Delta service");
  const home = folder("DELTA_EMULATOR_HOME", "this computer");
  claimFolder(server);
  claimFolder(home);
  return { server, home, user: env.DELTA_EMULATOR_USER ?? "", settings: readSettings(home) };
}

export const isSignedIn = ({ user, settings }: Context): boolean =>
  user !== "" && !settings.signedOut;

export function requireSession(context: Context): void {
  if (!isSignedIn(context)) throw new CommandError("session_ended", "the account was signed out");
}

export function requireConnection({ settings }: Context): void {
  if (settings.offline) throw disconnected();
}
