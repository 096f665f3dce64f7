import { join } from "node:path";
import { readJsonIfPresent, replaceFile } from "./files.ts";

const format = 2;

/** Marks a new folder with this storage format, and refuses one that has another. */
export function claimFolder(directory: string): void {
  const path = join(directory, "format.json");
  const found = readJsonIfPresent(path);
  if (found === undefined) replaceFile(path, JSON.stringify(format));
  else if (found !== format) {
    throw new Error(`${directory} belongs to another version of the emulator; use a new folder`);
  }
}
