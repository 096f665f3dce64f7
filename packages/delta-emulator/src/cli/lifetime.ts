import { watch, writeSync } from "node:fs";
import type { Context } from "../computer/context.ts";
import { readSettings } from "../computer/settings.ts";
import { hasCode } from "../errors.ts";

const pollMs = 500;

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}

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

/**
 * Yields the current context at once, then whenever the settings or one of the folders may have
 * changed. Ends on SIGTERM or SIGINT, or when the owner (by default the parent process) or the
 * reader of stdout is gone.
 */
export async function* wakeUps(
  context: Context,
  folders: string[] = [],
  ownerPid = parentPid,
): AsyncGenerator<Context> {
  const stop = new AbortController();
  let wake: () => void = () => undefined;
  const onSignal = () => {
    stop.abort();
    wake();
  };
  const hasOwner = () => isAlive(ownerPid) && (ownerPid !== parentPid || process.ppid === ownerPid);

  // The handlers stay, so that a second signal does not cut short a mount's last upload.
  process.on("SIGTERM", onSignal).on("SIGINT", onSignal);
  const timer = setInterval(() => wake(), pollMs);
  const watchers = [context.home, ...folders].flatMap((folder) =>
    watchFolder(folder, () => wake()),
  );
  try {
    while (!stop.signal.aborted && hasOwner() && hasReader()) {
      const woken = new Promise<void>((resolve) => (wake = resolve));
      yield { ...context, settings: readSettings(context.home) };
      await woken;
    }
  } finally {
    clearInterval(timer);
    for (const watcher of watchers) watcher.close();
  }
}

/** The system limits file watchers. Without one, the poll still finds every change. */
function watchFolder(folder: string, onChange: () => void) {
  try {
    return [watch(folder, onChange).on("error", onChange)];
  } catch {
    return [];
  }
}
