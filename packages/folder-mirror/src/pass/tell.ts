// Tells the caller what changed in the checkout, through its `afterCheckoutChanged` hook.
import type { WritingContext } from "./executor.ts";

/** Fewer changes than this are not worth a call of their own. */
const MIN_EARLY_PATHS = 1000;

/** Reports those of `paths` that the caller has not heard of. They are kept until the hook succeeds. */
export async function tellCaller(context: WritingContext, paths: readonly string[]): Promise<void> {
  const { ledger, trees, disk, afterCheckoutChanged } = context;
  const { untold } = ledger;
  const [written, added, removed]: [string[], string[], string[]] = [[], [], []];
  await disk.pace.each(paths, (path) => {
    const isNew = untold.get(path);
    if (isNew === undefined) return;
    const isThere = trees.checkout.file(path) !== undefined;
    (isThere ? written : removed).push(path);
    if (isThere && isNew) added.push(path);
  });
  if (written.length + removed.length === 0) return;
  await afterCheckoutChanged?.({ checkout: trees.checkout.root, written, added, removed });
  await disk.pace.each(paths, (path) => untold.delete(path));
}

/**
 * Reports the files of a large copy while it goes on, so that the caller's work on them overlaps
 * with ours. A path that `copy` passes to `onWritten` must not change again until `copy` ends.
 */
export async function tellingEarly(
  context: WritingContext,
  copy: (onWritten: (paths: readonly string[]) => void) => Promise<void>,
): Promise<void> {
  const waiting: string[] = [];
  let telling: Promise<void> | undefined;
  try {
    await copy((paths) => {
      waiting.push(...paths.filter((path) => context.trees.checkout.file(path)));
      if (telling || waiting.length < MIN_EARLY_PATHS) return;
      telling = tellCaller(context, waiting.splice(0)).then(
        () => (telling = undefined),
        // No more early calls are made. The one at the end of the pass has these paths again.
        () => undefined,
      );
    });
  } finally {
    await telling;
  }
}
