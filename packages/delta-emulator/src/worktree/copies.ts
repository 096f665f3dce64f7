import type { Context } from "../computer/context.ts";
import { CommandError } from "../errors.ts";
import { changesBetween, conflictsBetween, withChanges } from "../sync/changes.ts";
import { flushCheckouts } from "../sync/flush.ts";
import { changeThread, type Thread } from "../thread/access.ts";
import { keyOf } from "../thread/ids.ts";
import type { Attachment } from "../thread/state.ts";
import { attachedReference, snapshotLedger } from "./store.ts";

/** Private copies of worktrees for one child, uncommitted changes included. */
export function copyWorktrees(context: Context, originals: Attachment[], childKey: string) {
  flushCheckouts(context, originals);
  return originals.map((original): Attachment => {
    const snapshot = snapshotLedger(context.server, original.reference).read();
    if (!snapshot) throw new CommandError("checkout_inactive", `mount ${original.name} first`);
    const reference = attachedReference(keyOf(childKey, original.reference));
    snapshotLedger(context.server, reference).commit((state = snapshot) => ({ state }));
    return { ...original, reference, copy: { of: original.reference, mergedVersion: 1 } };
  });
}

/** Applies what a child has changed since its last merge. After a conflict, nothing is applied. */
export function mergeCopies(context: Context, child: Thread, target: Thread): void {
  if (child.state.parent?.worktrees !== "isolated") {
    throw new CommandError("invalid_reference", "only a child with isolated worktrees can merge");
  }
  flushCheckouts(context, [...child.state.worktrees, ...target.state.worktrees]);

  const merges = child.state.worktrees.flatMap(({ reference, name, copy }) => {
    if (!copy) return [];
    if (!target.state.worktrees.some((attachment) => attachment.reference === copy.of)) {
      throw new CommandError("invalid_reference", `the target thread has no worktree ${name}`);
    }
    const source = snapshotLedger(context.server, reference);
    const original = snapshotLedger(context.server, copy.of);
    const version = source.version();
    const base = source.stateAt(copy.mergedVersion);
    const changes = changesBetween(base.files, source.stateAt(version).files);
    const theirs = changesBetween(base.files, original.read()?.files ?? []);
    const paths = conflictsBetween(changes, theirs).map(({ path }) => path);
    if (paths.length === 0) return [{ reference, original, base, changes, version }];
    throw new CommandError("failed", `both threads changed ${paths.join(", ")}`, {
      reason: "merge_conflict",
    });
  });

  for (const { reference, original, base, changes, version } of merges) {
    original.commit((state = base) => ({
      state: { ...state, files: withChanges(state.files, changes) },
    }));
    changeThread(context, child, (state) => {
      const copy = state.worktrees.find((attachment) => attachment.reference === reference)?.copy;
      if (copy) copy.mergedVersion = version;
      return { state };
    });
  }
}
