import { join, resolve } from "node:path";
import type { Settings } from "../computer/settings.ts";
import { claimFolder } from "../storage/format.ts";
import { openComputer, type Computer } from "./computer.ts";
import { createInspector, type Inspector } from "./inspect.ts";

export interface ComputerOptions extends Partial<Settings> {
  /** Defaults to the user. Give one user two computers, or one computer another user. */
  name?: string;
}

export interface Emulator extends Inspector {
  /** A user's computer: the same one each time. Settings that are given are saved on it. */
  computer(user: string, options?: ComputerOptions): Computer;
}

/** A Delta service in a folder, which is created if need be. Nothing runs, so nothing is closed. */
export function createEmulator({ directory }: { directory: string }): Emulator {
  const root = resolve(directory);
  const server = join(root, "server");
  claimFolder(server);
  return {
    ...createInspector(server),
    computer(user, { name = user, ...settings } = {}) {
      const home = join(root, `home-${encodeURIComponent(name)}`);
      const computer = openComputer(server, home, user);
      if (Object.keys(settings).length > 0) computer.configure(settings);
      return computer;
    },
  };
}
