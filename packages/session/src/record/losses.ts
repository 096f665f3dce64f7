import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { removeStored } from "../device/stored.ts";
import { createQueue } from "../queue.ts";

/** Where not even an empty file could be written, this process at least remembers. */
const unwritten = new Set<string>();

/**
 * The note that some of a thread's updates may never have been saved. It is an empty file, which a
 * full disk still takes, and it tells the next run to leave a marker in the thread.
 */
export function lossNote(directory: string) {
  const path = join(directory, "unsaved");
  const inOrder = createQueue();
  const wasFound = existsSync(path) || unwritten.has(path);
  let isSet = wasFound;
  return {
    wasFound,
    /** Never rejects. */
    set(): Promise<void> {
      isSet = true;
      unwritten.add(path);
      return inOrder(() => writeFile(path, "", { mode: 0o600 })).catch(() => undefined);
    },
    async clear(): Promise<void> {
      if (!isSet) return;
      isSet = false;
      unwritten.delete(path);
      await inOrder(() => removeStored(path)).catch(() => undefined);
    },
  };
}
