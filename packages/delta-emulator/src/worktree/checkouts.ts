import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Context } from "../computer/context.ts";
import { CommandError } from "../errors.ts";
import { isAlive } from "../process/table.ts";
import { Ledger } from "../storage/ledger.ts";
import { attachedReference, worktreeIdOf } from "./store.ts";

/**
 * A mount is active while its process lives, and for `syncAfterExitMs` after, so entries need no
 * cleaning up.
 */
export interface Mount {
  directory: string;
  pid: number;
  /** When the mount of an existing checkout ended by itself, in epoch ms. */
  exitedAt?: number;
  /** Set if `thread mount` made the checkout. */
  managed?: { owner: string; threadId: string };
}

/** A worktree that this computer knows. */
export interface LocalWorktree {
  id: string;
  name: string;
  /** The checkout that it was created from. */
  origin: string;
  remote: string;
  attached: boolean;
  /** The threads that it is attached to from here. */
  threads: string[];
  mounts: Mount[];
}

export const localWorktrees = ({ home }: Context): Ledger<LocalWorktree[]> =>
  new Ledger(join(home, "worktrees"));

export const referenceOf = ({ id, attached }: LocalWorktree): string =>
  attached ? attachedReference(id) : id;

export function findWorktree(all: LocalWorktree[] | undefined, reference: string): LocalWorktree {
  const worktree = all?.find(({ id }) => id === worktreeIdOf(reference));
  if (worktree) return worktree;
  throw new CommandError("invalid_reference", `unknown worktree: ${reference}`);
}

export function changeWorktree(
  context: Context,
  reference: string,
  change: (worktree: LocalWorktree) => void,
): void {
  localWorktrees(context).commit((all = []) => {
    change(findWorktree(all, reference));
    return { state: all };
  });
}

/** Each folder once, with its latest mount. */
export function directoriesOf(
  { server, settings }: Context,
  { mounts }: LocalWorktree,
): (Mount & { active: boolean; isWindingDown: boolean })[] {
  const latest = new Map(mounts.map((mount) => [mount.directory, mount]));
  return [...latest.values()].map((entry) => {
    const here = mounts.filter(({ directory }) => directory === entry.directory);
    const isMounted = here.some(({ pid }) => isAlive(server, pid));
    const isWindingDown =
      !isMounted &&
      here.some(({ exitedAt = 0 }) => Date.now() - exitedAt < settings.syncAfterExitMs);
    return { ...entry, active: isMounted || isWindingDown, isWindingDown };
  });
}

/** The `checkouts` of a thread's status. */
export function checkoutsOf(context: Context, reference: string): object[] {
  return (localWorktrees(context).read() ?? [])
    .filter(({ id }) => id === worktreeIdOf(reference))
    .flatMap((worktree) => directoriesOf(context, worktree))
    .map(({ directory, active }) => {
      if (!existsSync(directory)) return { directory, state: "missing", active: false };
      return { directory, state: active ? "attached" : "inactive", active };
    });
}

export function refuseManaged(context: Context, directory: string): void {
  const mounts = (localWorktrees(context).read() ?? []).flatMap(({ mounts }) => mounts);
  if (mounts.some((mount) => mount.managed && mount.directory === directory)) {
    throw new CommandError("checkout_in_use", `${directory} is managed for another thread`);
  }
}

/** Notes that a process syncs a folder. A folder syncs with one worktree at a time. */
export function registerMount(
  context: Context,
  worktree: LocalWorktree,
  { directory, managed, pid }: Mount,
): void {
  localWorktrees(context).commit((all = []) => {
    const syncsHere = (other: LocalWorktree) =>
      directoriesOf(context, other).some((entry) => entry.directory === directory && entry.active);
    if (all.some((other) => other.id !== worktree.id && syncsHere(other))) {
      throw new CommandError("checkout_in_use", `${directory} is mounted for another worktree`);
    }
    if (!all.some(({ id }) => id === worktree.id)) all.push({ ...worktree });
    const known = findWorktree(all, worktree.id);
    const kept = known.mounts.filter(
      (mount) => mount.directory !== directory || isAlive(context.server, mount.pid),
    );
    known.mounts = [...kept, { directory, managed, pid }];
    return { state: all };
  });
}
