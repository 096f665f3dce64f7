import { isSignedIn, type Context } from "../computer/context.ts";
import { CommandError } from "../errors.ts";
import { changeWorktree, directoriesOf, localWorktrees } from "../worktree/checkouts.ts";
import { CheckoutSync } from "./checkout-sync.ts";

/** Records when a mount exited. Delta's app goes on syncing a folder for a while after that. */
export function noteExit(context: Context, reference: string, pid: number): void {
  if (context.settings.syncAfterExitMs === 0) return;
  changeWorktree(context, reference, ({ mounts }) => {
    for (const mount of mounts) if (mount.pid === pid) mount.exitedAt = Date.now();
  });
}

/**
 * Syncs folders whose mount has just exited. The emulator has no app, so other commands do this.
 */
export function syncAfterExit(context: Context): void {
  if (context.settings.offline || !isSignedIn(context)) return;
  for (const worktree of localWorktrees(context).read() ?? []) {
    for (const { directory, isWindingDown } of directoriesOf(context, worktree)) {
      try {
        if (isWindingDown) new CheckoutSync(context, { ...worktree, directory }).exchange();
      } catch (error) {
        // The checkout has been deleted, and there is no mount left to report it.
        if (!(error instanceof CommandError)) throw error;
      }
    }
  }
}
