import { join, resolve } from "node:path";
import type { Teammate } from "../app/api.ts";
import { createTeammate } from "../app/teammate.ts";
import { openContext } from "../computer/context.ts";
import type { Settings } from "../computer/settings.ts";
import { claimFolder } from "../storage/format.ts";
import { openComputer, type Computer } from "./computer.ts";
import { createInspector, type Inspector } from "./inspect.ts";
import { createLauncher } from "./launcher.ts";

/** A computer's name, and settings to save on it. */
export interface ComputerOptions extends Partial<Settings> {
  /** Defaults to the user. Give one user two computers, or one computer another user. */
  name?: string;
}

/** An emulated Delta service, with its computers. */
export interface Emulator extends Inspector {
  /** A user's computer: the same one each time. Settings that are given are saved on it. */
  computer(user: string, options?: ComputerOptions): Computer;
  /** That user in the Delta app, on their computer. */
  teammate(user: string): Teammate;
}

/** A Delta service in a folder, which is created if need be. It needs no closing. */
export function createEmulator({ directory }: { directory: string }): Emulator {
  const root = resolve(directory);
  const server = join(root, "server");
  claimFolder(server);
  const launcher = createLauncher(server);

  function computer(user: string, { name = user, ...settings }: ComputerOptions = {}) {
    const home = join(root, `home-${encodeURIComponent(name)}`);
    const opened = openComputer({ server, home, user }, launcher);
    if (Object.keys(settings).length > 0) opened.configure(settings);
    return opened;
  }

  return {
    ...createInspector(server),
    computer,
    teammate(user) {
      const { env } = computer(user);
      return createTeammate(() => openContext(env));
    },
  };
}
