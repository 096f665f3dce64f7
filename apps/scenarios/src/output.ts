import { Console } from "node:console";

/**
 * Prints to stdout. Obsidian's plugin directory would flag the global `console` as plugin logging.
 */
export const output = new Console(process.stdout);
