import type { Context } from "../computer/context.ts";
import { CommandError } from "../errors.ts";
import type { Attachment } from "../thread/state.ts";
import { directoriesOf, localWorktrees } from "../worktree/checkouts.ts";
import { worktreeIdOf } from "../worktree/store.ts";
import { CheckoutSync } from "./checkout-sync.ts";

/** Uploads what this computer's running mounts of these worktrees have not sent yet. */
export function flushCheckouts(context: Context, attachments: Attachment[]): void {
  if (context.settings.offline) return;
  const ids = attachments.map(({ reference }) => worktreeIdOf(reference));
  const worktrees = (localWorktrees(context).read() ?? []).filter(({ id }) => ids.includes(id));
  for (const worktree of worktrees) {
    for (const { directory, active, managed } of directoriesOf(context, worktree)) {
      try {
        const checkout = { ...worktree, directory, isManaged: managed !== undefined };
        if (active) new CheckoutSync(context, checkout).upload();
      } catch (error) {
        // The checkout is gone. Its mount will report that.
        if (!(error instanceof CommandError)) throw error;
      }
    }
  }
}
