import { Console } from "node:console";

/** What these commands print. Obsidian's directory takes the global console for a plugin's log. */
export const output = new Console(process.stdout);
