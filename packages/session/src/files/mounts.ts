import {
  type CallOptions,
  DeltaCliError,
  type DeltaCli,
  type Mount,
} from "@delta-bridge/delta-cli";
import { worktreeIdOf } from "../device/binding.ts";
import type { Folder, Folders } from "../device/folders.ts";
import { explain, refusal, SessionError } from "../problems.ts";
import { someOf } from "../render/inert.ts";
import type { ThreadWorktree } from "./api.ts";
import { isSameFolder, withoutLongPathPrefix } from "./delta-paths.ts";
import { exists } from "./disk.ts";

// The two ways to get a checkout that Delta syncs.

const LAST_LOOK_MS = 3000;

export interface Mounted {
  mount: Mount;
  checkout: string;
  /** Call it as the mount is told to stop. Resolves to whether that was clean and online. */
  wasUploaded(): Promise<boolean>;
}

/** Resolves to the reference of the worktree to sync. */
export type ChooseWorktree = (worktrees: ThreadWorktree[]) => Promise<string>;

/** What Delta says of one checkout's sync just now. */
export async function syncOf(delta: DeltaCli, checkout: string, options: CallOptions) {
  const { worktrees } = await delta.listWorktrees(options);
  const all = worktrees.flatMap(({ directories }) => directories);
  const isOurs = await Promise.all(all.map(({ directory }) => isSameFolder(directory, checkout)));
  const seen = all.filter((_, index) => isOurs[index]);
  return {
    states: seen.map(({ state }) => state),
    isTroubled: seen.some(({ state, error }) => state === "waiting" || error !== null),
  };
}

/** Mounts the staging checkout: the copy of an owner's folder that Delta syncs in its place. */
export async function mountStaging(
  delta: DeltaCli,
  { reference, checkout }: { reference: string; checkout: string },
  signal: AbortSignal,
): Promise<Mounted> {
  const mount = await delta.mountWorktree(reference, checkout, { signal });
  const look = () => syncOf(delta, checkout, { timeoutMs: LAST_LOOK_MS });
  async function wasUploaded() {
    // Delta's app may go on syncing after the mount has exited, and only then find that it cannot.
    const seen = await Promise.all([look(), mount.ended.then(look)]);
    return (
      !(await mount.wasKilled) &&
      !seen.some(({ isTroubled }) => isTroubled) &&
      seen.some(({ states }) => states.includes("mounted"))
    );
  }
  return { mount, checkout, wasUploaded: () => wasUploaded().catch(() => false) };
}

/** Delta does not say which remote it could not reach, so the advice covers the likeliest case. */
function cannotMount(error: unknown): never {
  if (!(error instanceof DeltaCliError) || error.retryable || error.code !== "failed") throw error;
  throw new SessionError(
    {
      code: "mount_failed",
      cause: `The thread's files could not be fetched. ${explain(error).cause} Delta fetches them through the folder's Git repository, which may be on the owner's computer only, or closed to you.`,
      cure: "Ask the owner to share the folder with the address of a repository that you can read, or join without the files.",
    },
    { cause: error },
  );
}

/**
 * Mounts the checkout that Delta makes for a joiner. `owner` never changes, so a restart recovers
 * files that were not uploaded.
 */
export async function mountJoined(
  { delta, folders }: { delta: DeltaCli; folders: Folders },
  { id, joined }: Folder & { joined: NonNullable<Folder["joined"]> },
  { choose, signal }: { choose: ChooseWorktree | undefined; signal: AbortSignal },
): Promise<Mounted> {
  const { thread, owner, worktree } = joined;
  const how = { owner, signal, ...(worktree === undefined && { join: true }) };
  const mount = await delta.mountThread(thread, how).catch(cannotMount);
  try {
    const { worktrees } = mount.ready;
    const offered = worktrees.map(({ reference, name }) => ({ reference, name }));
    const wanted = worktree ?? (await choose?.(offered)) ?? "";
    const chosen = worktrees.find((each) => worktreeIdOf(each.reference) === worktreeIdOf(wanted));
    if (!chosen) throw takenOff();
    const { reference } = chosen;
    const checkout = withoutLongPathPrefix(chosen.directory);
    await folders.update(id, () => ({ joined: { ...joined, worktree: reference, checkout } }));
    // Delta deletes its checkout once it has uploaded it, and keeps it otherwise.
    const wasUploaded = async () => !(await mount.wasKilled) && !(await exists(checkout));
    return { mount, checkout, wasUploaded };
  } catch (error) {
    await mount.stop();
    throw error;
  }
}

const takenOff = () =>
  refusal(
    "worktree_removed",
    "These files are no longer in the thread. Your folder stays as it is.",
    "If the owner has shared them anew, join the thread again, into a new folder.",
  );

/** Picks the only worktree, or the one that the joiner names. */
export function pickWorktree(worktrees: ThreadWorktree[], wanted: string | undefined): string {
  const named = worktrees.filter(
    ({ reference, name }) =>
      wanted === undefined || name === wanted || worktreeIdOf(reference) === worktreeIdOf(wanted),
  );
  if (named[0] && named.length === 1) return named[0].reference;
  if (worktrees.length === 0)
    throw refusal("mount_failed", "The thread has no files.", "Join without them.");
  const all = worktrees.map(({ reference, name }) => `${name} (${worktreeIdOf(reference)})`);
  throw refusal(
    "several_worktrees",
    `Say which of the thread's folders to take: ${someOf(all)}.`,
    "Give its name or its reference.",
  );
}
