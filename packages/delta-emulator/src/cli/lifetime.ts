import { mkdirSync } from "node:fs";
import { readSettings } from "../computer/settings.ts";
import { uploadInBackground } from "../offline/upload.ts";
import { isAlive, isOrphaned, signalsFolder } from "../process/table.ts";
import { createFolderWatcher } from "../storage/folder-watcher.ts";
import type { CommandContext } from "./command.ts";

const pollMs = 500;

/** Drives the loop of a command that runs until it is stopped, such as a watch or a mount. */
export function createLifetime(context: CommandContext, ownerPid = context.process.parentPid) {
  const { process, server, home } = context;
  let isStopped = false;
  let resume: () => void = () => undefined;
  const wake = () => resume();
  const watcher = createFolderWatcher(wake);
  const hasOwner = () =>
    isAlive(server, ownerPid) &&
    !isOrphaned(server, process.pid) &&
    (ownerPid !== process.parentPid || process.hasParent());
  const current = (): CommandContext => ({ ...context, settings: readSettings(home) });

  process.onEnd(() => watcher.clear());
  process.onStop(() => {
    isStopped = true;
    wake();
  });

  return {
    pid: process.pid,
    ownerPid,
    hasOwner,
    current,
    wake,
    onEnd: process.onEnd,
    /** Wakes on changes in these folders too. The poll finds whatever a watcher misses. */
    wakeOn: (folders: string[]) => watcher.add(folders),

    /**
     * Yields the current context at once, then whenever something may have changed. Ends on
     * SIGTERM or SIGINT, or when the owner or the reader of stdout is gone.
     */
    async *wakeUps(): AsyncGenerator<CommandContext> {
      const timer = setInterval(wake, pollMs);
      process.onEnd(() => clearInterval(timer));
      mkdirSync(signalsFolder(server), { recursive: true });
      watcher.add([home, signalsFolder(server)]);
      while (!isStopped && hasOwner() && process.hasReader()) {
        const woken = new Promise<void>((resolve) => (resume = resolve));
        const now = current();
        uploadInBackground(now);
        yield now;
        await process.waitFor(woken);
        if (!isAlive(server, process.pid)) await process.die();
      }
    },
  };
}

export type Lifetime = ReturnType<typeof createLifetime>;
