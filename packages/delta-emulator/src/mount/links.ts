import { mkdirSync, readdirSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";

/**
 * Makes a folder hold one link for each checkout. Duplicate names get a number, and other files are
 * left alone.
 */
export function linkCheckouts(folder: string, checkouts: { name: string; directory: string }[]) {
  const missing = new Map<string, string>();
  for (const { name, directory } of checkouts) {
    let link = name;
    for (let number = 2; missing.has(link); number++) link = `${name}-${number}`;
    missing.set(link, directory);
  }

  mkdirSync(folder, { recursive: true });
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isSymbolicLink() && readlinkSync(path) !== missing.get(entry.name)) rmSync(path);
    else missing.delete(entry.name);
  }
  for (const [link, directory] of missing) symlinkSync(directory, join(folder, link), "junction");
}
