import { writeSync } from "node:fs";
import type { Context } from "../computer/context.ts";
import { readSettings } from "../computer/settings.ts";
import { hasCode } from "../errors.ts";
import { createFolderWatcher } from "../storage/folder-watcher.ts";
import { isAlive } from "../storage/processes.ts";

const pollMs = 500;

/** An empty write finds a closed socket at once. A shell pipe tells only at the next real one. */
function hasReader(): boolean {
  try {
    writeSync(process.stdout.fd, "");
    return process.stdout.writable;
  } catch (error) {
    return hasCode(error, "EAGAIN");
  }
}

// Read at start-up: an orphan is given a new parent.
const parentPid = process.ppid;

/** The life of a command that runs until it is stopped. */
export function createLifetime(context: Context, ownerPid = parentPid) {
  const stop = new AbortController();
  let resume: () => void = () => undefined;
  const wake = () => resume();
  const watcher = createFolderWatcher(wake);
  const hasOwner = () => isAlive(ownerPid) && (ownerPid !== parentPid || process.ppid === ownerPid);
  const current = (): Context => ({ ...context, settings: readSettings(context.home) });

  function onSignal() {
    stop.abort();
    wake();
  }
  // The handlers stay, so that a second signal does not cut short a mount's last upload.
  process.on("SIGTERM", onSignal).on("SIGINT", onSignal);

  return {
    ownerPid,
    hasOwner,
    current,
    wake,
    /** Wakes on changes in these folders too. The poll finds whatever a watcher misses. */
    wakeOn: (folders: string[]) => watcher.add(folders),

    /**
     * Yields the current context at once, then whenever something may have changed. Ends on
     * SIGTERM or SIGINT, or when the owner or the reader of stdout is gone.
     */
    async *wakeUps(): AsyncGenerator<Context> {
      const timer = setInterval(wake, pollMs);
      watcher.add([context.home]);
      try {
        while (!stop.signal.aborted && hasOwner() && hasReader()) {
          const woken = new Promise<void>((resolve) => (resume = resolve));
          yield current();
          await woken;
        }
      } finally {
        clearInterval(timer);
        watcher.clear();
      }
    },
  };
}

export type Lifetime = ReturnType<typeof createLifetime>;
