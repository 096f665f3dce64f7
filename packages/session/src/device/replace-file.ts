import { randomUUID } from "node:crypto";
import { open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { retryWhileBusy } from "@delta-bridge/outbox";
import { makePrivateDirectory } from "./state-directory.ts";

/** The last write of each file that is being written. */
const writes = new Map<string, Promise<void>>();

/** Replaces a private file whole or not at all. Writes of one path land in the order of the calls. */
export function replaceFile(path: string, text: string): Promise<void> {
  const write = () => writeThenRename(path, text);
  const written = (writes.get(path) ?? Promise.resolve()).then(write, write).finally(() => {
    if (writes.get(path) === written) writes.delete(path);
  });
  writes.set(path, written);
  return written;
}

async function writeThenRename(path: string, text: string): Promise<void> {
  const draft = `${path}.${randomUUID().slice(0, 8)}`;
  await makePrivateDirectory(dirname(path));
  const file = await open(draft, "wx", 0o600);
  try {
    try {
      await file.writeFile(text);
      await file.sync();
    } finally {
      await file.close();
    }
    // Only the rename is repeated: a virus scanner would open each new draft as it did this one.
    await retryWhileBusy(() => rename(draft, path));
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
}
