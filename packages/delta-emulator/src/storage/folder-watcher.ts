import { watch, type FSWatcher } from "node:fs";

/** Reports changes directly inside some folders. It keeps no process alive. */
export function createFolderWatcher(onChange: () => void) {
  const watchers = new Map<string, FSWatcher>();

  function addOne(folder: string): boolean {
    if (watchers.has(folder)) return true;
    try {
      watchers.set(folder, watch(folder, { persistent: false }, onChange).on("error", onChange));
      return true;
    } catch {
      return false;
    }
  }

  return {
    /** False if a folder is left unwatched: it may be missing, and the system limits watchers. */
    add: (folders: string[]): boolean => folders.map(addOne).every(Boolean),
    clear(): void {
      for (const watcher of watchers.values()) watcher.close();
      watchers.clear();
    },
  };
}
