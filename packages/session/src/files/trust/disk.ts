import { createHash } from "node:crypto";
import { createReadStream, type Stats } from "node:fs";
import { readdir, stat } from "node:fs/promises";

/** Thrown to give up on a folder that holds more than can be checked before a prompt. */
export class Flood extends Error {}

/** Makes a function that throws a `Flood` once it has been called more than `limit` times. */
export function budget(limit: number, things: string) {
  let spent = 0;
  return () => {
    if (++spent > limit) throw new Flood(`more than ${limit.toLocaleString("en")} ${things}`);
  };
}

// These follow links, as the agent does. What we cannot reach, the agent cannot reach either.
export const statOf = (path: string) => stat(path).catch(() => undefined);
export const entriesOf = (path: string) => readdir(path, { withFileTypes: true }).catch(() => []);

/** A name as a disk that ignores case, and on Windows a final dot or space, would match it. */
export const folded = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<![. ])[. ]+$/, "");

/** Changes whenever the file does: a writer can set its other times, but not `ctime`. */
export const stampOf = ({ size, mtimeMs, ctimeMs, ino }: Stats) =>
  [size, mtimeMs, ctimeMs, ino].join();

export async function hashFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  return hash.digest("hex");
}
