import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Context } from "../computer/context.ts";
import { listFolder, readJsonIfPresent, replaceFile } from "../storage/files.ts";
import { threadLedger, threadsFolder, type ThreadState } from "../thread/state.ts";

// The emulated server is a folder, which an "offline" computer could still read. These functions
// limit such a computer to what it would really have received.

/** How often other computers have changed the conversation. */
export const othersChanges = ({ home }: Context, { changes = {} }: ThreadState): number =>
  Object.entries(changes).reduce((sum, [who, count]) => (who === home ? sum : sum + count), 0);

const seenPath = ({ home }: Context, { key }: ThreadState) => join(home, "seen", key);

/** Whether `state` has changes that no command or watch on this computer has seen yet. */
export function isBehind(context: Context, state: ThreadState): boolean {
  const count = othersChanges(context, state);
  return count > 0 && count > Number(readJsonIfPresent(seenPath(context, state)) ?? 0);
}

export function catchUp(context: Context, state: ThreadState): void {
  if (context.settings.offline || !isBehind(context, state)) return;
  replaceFile(seenPath(context, state), String(othersChanges(context, state)));
}

const disconnectionPath = (home: string) => join(home, "disconnection.json");

/** Notes how far each thread has come at the moment when the computer goes offline. */
export function noteDisconnection(server: string, home: string): void {
  const keys = listFolder(threadsFolder(server));
  const versions = keys.map((key) => [key, threadLedger(server, key).version()]);
  replaceFile(disconnectionPath(home), JSON.stringify(Object.fromEntries(versions)));
}

export const forgetDisconnection = (home: string): void =>
  rmSync(disconnectionPath(home), { force: true });

/** The latest version of a thread that can have reached this computer. */
export function reachableVersion({ server, home, settings }: Context, key: string): number {
  const ledger = threadLedger(server, key);
  const latest = ledger.version();
  if (!settings.offline) return latest;
  const noted = readJsonIfPresent(disconnectionPath(home)) as Record<string, number> | undefined;
  const version = noted?.[key];
  if (!version) return latest;
  // An append that was under way at that moment may have got through after it.
  const ownChanges = (at: number) => ledger.stateAt(at).changes?.[home];
  return ownChanges(version) === ownChanges(latest) ? version : latest;
}
