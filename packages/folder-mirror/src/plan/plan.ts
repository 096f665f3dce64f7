import type { Direction } from "../api.ts";
import type { Digest } from "../digest.ts";

/** What each side has at one path. Null is no file. */
export interface Pair {
  readonly folder: Digest | null;
  readonly checkout: Digest | null;
}

/** Changes that reached the checkout, and may never have been uploaded. */
export interface Sent {
  /** What the checkout had before the first of them. */
  readonly base: Digest | null;
  /** What it has had since, oldest first. The folder's file comes after all of these. */
  readonly since: readonly (Digest | null)[];
}

export interface Situation {
  readonly now: Pair;
  /** The two differ where bytes count as the same, as with line endings. */
  readonly agreed: Pair;
  /** Given if a mount may have overwritten the checkout since this path was last in step. */
  readonly doubt?: Sent | undefined;
}

export type Step =
  | { readonly kind: "none" }
  /** Both sides made the same change. */
  | { readonly kind: "agree" }
  | { readonly kind: "copy" | "remove"; readonly direction: Direction }
  /** `later` are versions that the checkout's file may have been made from instead of `base`. */
  | { readonly kind: "merge"; readonly base: Digest | null; readonly later: readonly Digest[] };

export const NOTHING: Pair = { folder: null, checkout: null };

/** The step that brings one path into step. It never drops a change that only one side has. */
export function planPath({ now, agreed, doubt }: Situation): Step {
  const folderChanged = now.folder !== agreed.folder;
  const checkoutChanged = now.checkout !== agreed.checkout;
  const carry = (direction: Direction): Step => {
    const source = direction === "out" ? now.folder : now.checkout;
    return { kind: source === null ? "remove" : "copy", direction };
  };

  if (!folderChanged && !checkoutChanged) return { kind: "none" };
  if (now.folder === now.checkout) return { kind: "agree" };
  if (!checkoutChanged) return carry("out");
  if (doubt && [doubt.base, ...doubt.since].includes(now.checkout)) return carry("out");
  if (!folderChanged && !doubt) return carry("in");
  // An edit beats a deletion.
  if (now.checkout === null) return carry("out");
  if (now.folder === null) return carry("in");
  if (!doubt) return { kind: "merge", base: agreed.checkout, later: [] };
  return { kind: "merge", base: doubt.base, later: doubt.since.filter((sent) => sent !== null) };
}

const MAX_SINCE = 32;

/** What to remember before the checkout's file, `replaced`, becomes `next`. */
export function afterSending(
  sent: Sent | undefined,
  replaced: Digest | null,
  next: Digest | null,
): Sent {
  if (!sent) return { base: replaced, since: [next] };
  const earlier = sent.since.filter((digest) => digest !== replaced && digest !== next);
  return { base: sent.base, since: [...earlier, replaced, next].slice(-MAX_SINCE) };
}

/** How many of the `removed` files are really going, and were not written under another name. */
export function countDeletions(removed: readonly Digest[], created: readonly Digest[]): number {
  const spare = new Map<Digest, number>();
  for (const digest of created) spare.set(digest, (spare.get(digest) ?? 0) + 1);
  let count = 0;
  for (const digest of removed) {
    const left = spare.get(digest) ?? 0;
    if (left > 0) spare.set(digest, left - 1);
    else count++;
  }
  return count;
}
