import { formatPatch } from "diff";
import { asToolContent, textBlock } from "../blocks.ts";
import type { FileChange } from "../events.ts";
import { hunksOf, isCreation } from "../hunks.ts";
import { absolutePath, displayPath } from "../paths.ts";
import type { Diff, ToolContent } from "../update.ts";

/**
 * Delta is known to take only the operations `add` and `modify`, and a patch has to give line
 * numbers. So a move, a deletion and an excerpt are put in words, after the diffs.
 */
export function describeChanges(changes: FileChange[], directory: string | undefined) {
  const diffs = changes.filter(({ isDeleted }) => !isDeleted).map((c) => toDiff(c, directory));
  const words = changes.map((change) => inWords(change, directory)).filter(Boolean);
  return [...diffs, ...words.map((text) => asToolContent(textBlock(text)))] satisfies ToolContent[];
}

function inWords(change: FileChange, directory: string | undefined): string {
  const { oldPath, isDeleted, isExcerpt } = change;
  const name = displayPath(change.path, directory);
  const lines = (isDeleted || isExcerpt ? hunksOf(change) : [])
    .map((hunk) => hunk.lines.filter((line) => !line.startsWith("\\")).join("\n"))
    .join("\n…\n");
  if (isDeleted) return `Deleted ${name}${lines && `:\n${lines}`}`;
  const move = oldPath && `Moved ${displayPath(oldPath, directory)} to ${name}`;
  const where = /^-/m.test(lines) ? "In" : "Written to";
  return [move, lines && `${where} ${name}:\n${lines}`].filter(Boolean).join("\n");
}

/** Delta wants an absolute path for the change, and paths within the checkout in the patch. */
function toDiff(change: FileChange, directory: string | undefined): Diff {
  const isCreate = isCreation(change);
  const path = absolutePath(change.path, directory);
  const diff: Diff = { type: "diff", changes: [{ operation: isCreate ? "add" : "modify", path }] };

  const hunks = change.isExcerpt ? [] : hunksOf(change);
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
