import { existsSync } from "node:fs";
import { join } from "node:path";
import { isAlive } from "../cli/lifetime.ts";
import type { Context } from "../computer/context.ts";
import { CommandError } from "../errors.ts";
import { Ledger } from "../storage/ledger.ts";
import { worktreeIdOf } from "./store.ts";

/** A worktree that this computer knows. */
export interface LocalWorktree {
  id: string;
  name: string;
  /** The checkout that it was created from. */
  origin: string;
  remote: string;
  attached: boolean;
  /** Where it has been mounted. A mount lasts as long as its process, so none needs clearing up. */
  mounts: { directory: string; pid: number }[];
}

export const localWorktrees = ({ home }: Context): Ledger<LocalWorktree[]> =>
  new Ledger(join(home, "worktrees"));

export function findWorktree(all: LocalWorktree[] | undefined, reference: string): LocalWorktree {
  const worktree = all?.find(({ id }) => id === worktreeIdOf(reference));
  if (worktree) return worktree;
  throw new CommandError("invalid_reference", `unknown worktree: ${reference}`);
}

export function directoriesOf({ mounts }: LocalWorktree): { directory: string; active: boolean }[] {
  return [...new Set(mounts.map(({ directory }) => directory))].map((directory) => ({
    directory,
    active: mounts.some((mount) => mount.directory === directory && isAlive(mount.pid)),
  }));
}

/** The `checkouts` of a thread's status. */
export function checkoutsOf(context: Context, reference: string): object[] {
  return (localWorktrees(context).read() ?? [])
    .filter(({ id }) => id === worktreeIdOf(reference))
    .flatMap(directoriesOf)
    .map(({ directory, active }) => {
      if (!existsSync(directory)) return { directory, state: "missing", active: false };
      return { directory, state: active ? "attached" : "inactive", active };
    });
}

/** Notes that this process syncs a folder. A folder syncs with one worktree at a time. */
export function registerMount(context: Context, id: string, directory: string): void {
  localWorktrees(context).commit((all = []) => {
    const syncsHere = (worktree: LocalWorktree) =>
      directoriesOf(worktree).some((entry) => entry.directory === directory && entry.active);
    if (all.some((other) => other.id !== id && syncsHere(other))) {
      throw new CommandError("checkout_in_use", `${directory} is mounted for another worktree`);
    }
    const worktree = findWorktree(all, id);
    const kept = worktree.mounts.filter(
      (mount) => mount.directory !== directory || isAlive(mount.pid),
    );
    worktree.mounts = [...kept, { directory, pid: process.pid }];
    return { state: all };
  });
}
