import { existsSync, realpathSync } from "node:fs";
import { open, stat } from "node:fs/promises";
import type { DiskEntry } from "@delta-bridge/acp-records";

// What the decision on a call needs to know of the user's files.

/** Far more than any note's front matter. */
const START_BYTES = 64 * 1024;

export function realPath(path: string): string {
  try {
    // Most words of a command are no files, and an exception for each is slow.
    return existsSync(path) ? realpathSync.native(path) : path;
  } catch {
    // It has just been deleted, or cannot be reached.
    return path;
  }
}

export async function inspect(path: string): Promise<DiskEntry | undefined> {
  if (!existsSync(path)) return undefined;
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) return { kind: "folder" };
    // Opening a pipe would wait for its writer.
    if (!stats.isFile()) return undefined;
    const file = await open(path);
    const { buffer, bytesRead } = await file
      .read(Buffer.allocUnsafe(Math.min(stats.size, START_BYTES)))
      .finally(() => file.close());
    const start = new TextDecoder().decode(buffer.subarray(0, bytesRead));
    return { kind: "file", start, isWhole: bytesRead === stats.size };
  } catch {
    return undefined;
  }
}
