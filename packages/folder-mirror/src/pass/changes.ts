import type { Change } from "../api.ts";
import { mayBeConflictCopy } from "../paths.ts";
import type { Ledger } from "../state/ledger.ts";

const MAX_CHANGES = 1_000;

/** Lists a change, in the place of any earlier one to that file. */
export function recordChange({ changes, facts }: Ledger, change: Omit<Change, "at">): void {
  if (!facts.passed && change.kind === "added") return;
  const { path, ...latest } = change;
  // The mirror made that file, and the conflict names it.
  if (change.kind === "added" && change.from === "folder" && mayBeConflictCopy(path)) {
    if ([...changes.rows.values()].some(({ copy }) => copy === path)) return;
  }
  const earlier = changes.get(path);
  // Deleted first, so that the table stays in the order of time.
  changes.delete(path);
  changes.set(path, { ...combine(earlier, latest), at: Date.now() });
  for (const oldest of changes.rows.keys()) {
    if (changes.rows.size <= MAX_CHANGES) break;
    changes.delete(oldest);
  }
}

type What = Omit<Change, "path" | "at">;

/** A run of changes from one side reads as one change, from the version before the run. */
function combine(earlier: What | undefined, latest: What): What {
  if (!earlier || latest.kind === "conflict") return latest;
  if (earlier.kind === "conflict" && latest.kind === "changed") return earlier;
  if (earlier.from !== latest.from) return latest;
  if (earlier.kind === "added" && latest.kind === "changed") return earlier;
  const kind = earlier.kind === "deleted" && latest.kind === "added" ? "changed" : latest.kind;
  return { ...latest, kind, versionId: earlier.versionId ?? latest.versionId };
}

export const listChanges = ({ changes }: Ledger): Change[] =>
  [...changes.rows].map(([path, change]) => ({ path, ...change })).reverse();
