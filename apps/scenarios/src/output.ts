import { Console } from "node:console";

/**
 * Prints to stdout. Obsidian's plugin review flags the global `console.log` as a plugin's logging.
 */
export const output = new Console(process.stdout);
