import { formatPatch } from "diff";
import type { FileChange } from "../events.ts";
import { hunksOf, isCreation } from "../hunks.ts";
import { absolutePath, displayPath } from "../paths.ts";
import type { Diff } from "../update.ts";

/** Delta wants an absolute path for the change, and paths within the checkout in the patch. */
export function toDiff(change: FileChange, directory: string | undefined): Diff {
  const isCreate = isCreation(change);
  const path = absolutePath(change.path, directory);
  const diff: Diff = { type: "diff", changes: [{ operation: isCreate ? "add" : "modify", path }] };

  const hunks = hunksOf(change);
  if (hunks.length === 0) return diff;

  const name = displayPath(path, directory).replace(/^\/+/, "");
  const text = formatPatch({
    isGit: true,
    isCreate,
    oldFileName: isCreate ? "/dev/null" : `a/${name}`,
    newFileName: `b/${name}`,
    oldHeader: undefined,
    newHeader: undefined,
    hunks,
  });
  return { ...diff, patch: { format: "git_patch", text } };
}
