import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Lifetime } from "../cli/lifetime.ts";
import type { Context } from "../computer/context.ts";
import type { Settings } from "../computer/settings.ts";
import { hasCode } from "../errors.ts";
import { createFolderWatcher } from "../storage/folder-watcher.ts";
import { ignoredPaths } from "../worktree/git.ts";
import { CheckoutSync, type Checkout } from "./checkout-sync.ts";

/** Lets a burst of writes finish, so that it costs one upload. */
const quietMs = 25;
/**
 * How often to rescan for changes that no watcher reports, such as to a tracked file in an ignored
 * folder.
 */
const rescanMs = 30_000;

/** A folder and those below it, without Git's own and the ignored ones. */
function foldersIn(folder: string, skipped: Set<string>): string[] {
  try {
    const below = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && entry.name !== ".git")
      .map(({ name }) => join(folder, name))
      .filter((path) => !skipped.has(path));
    return [folder, ...below.flatMap((path) => foldersIn(path, skipped))];
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR", "EACCES")) return [];
    throw error;
  }
}

/** Starts to sync a checkout. While nothing changes, it neither runs Git nor reads the folder. */
export function startLiveSync(
  context: Context,
  checkout: Checkout,
  lifetime: Lifetime,
  remount: Settings["remount"],
) {
  const sync = new CheckoutSync(context, checkout);
  const { directory, gitFolder } = sync.tree;
  let scanAt = 0;
  let scannedUnder = `${context.settings.fileUploads} ${context.settings.untrackedFolders}`;
  let noticedAt: number | undefined;
  let quiet: NodeJS.Timeout | undefined;

  const watcher = createFolderWatcher(() => {
    if (scanAt === 0) return;
    scanAt = 0;
    clearTimeout(quiet);
    quiet = setTimeout(lifetime.wake, quietMs);
  });
  lifetime.onEnd(() => {
    watcher.clear();
    clearTimeout(quiet);
  });

  /** Renews the watchers. It runs before each scan, so that no change is missed between the two. */
  function watchAfresh(): void {
    const ignored = new Set(ignoredPaths(directory).map((path) => join(directory, path)));
    watcher.clear();
    const isComplete = watcher.add([gitFolder, ...foldersIn(directory, ignored)]);
    scanAt = Date.now() + (isComplete ? rescanMs : 1);
  }

  let downloaded = sync.snapshots.version();
  watchAfresh();
  sync.start(lifetime.pid, remount);
  lifetime.wakeOn([sync.snapshots.directory]);

  return {
    /** Does whatever is due. */
    poll({ fileDelayMs, fileUploads, untrackedFolders }: Settings): void {
      const rules = `${fileUploads} ${untrackedFolders}`;
      if (Date.now() >= scanAt || rules !== scannedUnder) {
        scannedUnder = rules;
        watchAfresh();
        sync.upload();
      }
      const version = sync.snapshots.version();
      if (version === downloaded) return;
      noticedAt ??= Date.now();
      if (Date.now() - noticedAt < fileDelayMs) return;
      sync.download();
      downloaded = version;
      noticedAt = undefined;
    },
    upload: () => sync.upload(),
  };
}

export type LiveSync = ReturnType<typeof startLiveSync>;
