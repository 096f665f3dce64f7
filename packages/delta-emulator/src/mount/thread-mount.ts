import { existsSync, realpathSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Lifetime } from "../cli/lifetime.ts";
import type { Context } from "../computer/context.ts";
import { isAlive } from "../process/table.ts";
import { uniqueName } from "../storage/files.ts";
import { Ledger } from "../storage/ledger.ts";
import { exclusively } from "../storage/processes.ts";
import { forgetProgress } from "../sync/checkout-sync.ts";
import { startLiveSync, type LiveSync } from "../sync/live-sync.ts";
import { keyOf } from "../thread/ids.ts";
import type { Attachment } from "../thread/state.ts";
import { changeWorktree, findWorktree, localWorktrees } from "../worktree/checkouts.ts";
import { registerMount } from "../worktree/checkouts.ts";
import { worktreeIdOf, type Snapshot } from "../worktree/store.ts";
import { cloneWithoutFiles, requireReachable } from "./clone.ts";
import { linkCheckouts } from "./links.ts";
import { runPrepareScript } from "./prepare.ts";

interface ManagedCheckout {
  reference: string;
  name: string;
  directory: string;
  sync: LiveSync;
}

/**
 * Renames the folder before deleting it, so that a kill cannot leave what looks like a checkout
 * with deleted files.
 */
function deleteAtOnce(folder: string): void {
  if (!existsSync(folder)) return;
  const aside = `${folder}.${uniqueName()}.draft`;
  renameSync(folder, aside);
  rmSync(aside, { recursive: true });
}

/**
 * Manages the checkouts and links of one `thread mount` process. All mounts with the same `--owner`
 * share one checkout of each worktree, and the last to exit deletes it.
 */
export function createThreadMount(
  context: Context,
  lifetime: Lifetime,
  managed: { owner: string; threadId: string },
) {
  const root = join(
    realpathSync.native(context.home),
    "mounts",
    keyOf(context.user, managed.owner),
  );
  const folder = join(root, "threads", managed.threadId);
  const holders = new Ledger<number[]>(join(root, "holders", managed.threadId));
  const checkouts = new Map<string, ManagedCheckout>();
  const asOwner = (work: () => void) => exclusively(join(root, "lock"), work);
  const isOther = (pid: number) => pid !== lifetime.pid && isAlive(context.server, pid);

  function letGo({ reference, directory }: ManagedCheckout): void {
    const { mounts } = findWorktree(localWorktrees(context).read(), reference);
    const isShared = mounts.some((mount) => mount.directory === directory && isOther(mount.pid));
    if (!isShared) deleteAtOnce(dirname(directory));
    changeWorktree(context, reference, (worktree) => {
      worktree.mounts = worktree.mounts.filter(
        (mount) => mount.directory !== directory || isOther(mount.pid),
      );
    });
  }

  asOwner(() =>
    holders.commit((pids = []) => ({ state: [...pids.filter(isOther), lifetime.pid] })),
  );

  return {
    /** The folder of links. */
    folder,
    /** By reference. A checkout whose worktree is detached loses its link, but keeps syncing. */
    checkouts: checkouts as ReadonlyMap<string, ManagedCheckout>,

    /** Creates the worktree's checkout, or reuses an existing one with all its edits. */
    add({ reference, name, origin }: Attachment, snapshot: Snapshot): void {
      const id = worktreeIdOf(reference);
      const directory = join(root, "checkouts", id, name);
      const checkout = { id, directory, remote: snapshot.remote, isManaged: true };
      asOwner(() => {
        const isNew = !existsSync(directory);
        if (isNew) {
          requireReachable(context, snapshot);
          forgetProgress(context, checkout);
          cloneWithoutFiles(directory, snapshot, origin);
        }
        const known = { id, name, origin, remote: snapshot.remote, attached: true };
        const mount = { directory, managed, pid: lifetime.pid };
        registerMount(context, { ...known, threads: [], mounts: [] }, mount);
        const sync = startLiveSync(context, checkout, lifetime, "keeps-local");
        checkouts.set(reference, { reference, name, directory, sync });
        if (isNew && context.settings.prepareScript === "runs") runPrepareScript(directory);
      });
    },

    link(attachments: Attachment[]): void {
      const attached = attachments.flatMap(({ reference }) => checkouts.get(reference) ?? []);
      asOwner(() => linkCheckouts(folder, attached));
    },

    /** Uploads, then deletes what no other mount holds. If an upload fails, everything stays. */
    release(): void {
      asOwner(() => {
        for (const { directory, sync } of checkouts.values()) {
          if (existsSync(directory)) sync.upload();
        }
        for (const checkout of checkouts.values()) letGo(checkout);
        const { state } = holders.commit((pids = []) => ({ state: pids.filter(isOther) }));
        if (state.length === 0) deleteAtOnce(folder);
      });
    },
  };
}
