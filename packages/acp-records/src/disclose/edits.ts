import { isBlank } from "../blocks.ts";
import { maskHunks } from "../clean/diff.ts";
import type { FileChange, Hunk, ToolResultEvent } from "../events.ts";
import { hunksOf, isCreation, withoutContext } from "../hunks.ts";
import type { Masker } from "../mask/masker.ts";
import { asChange } from "../translate/replacements.ts";
import type { Call } from "./call.ts";

/** A change to one file, and whether it does away with all that the file held. */
export interface Edit {
  change: FileChange;
  isWhole: boolean;
}

/** What a call changed: as its result reports it, or else as it asked for it. */
export function editsOf(call: Call, { changes = [], failed }: ToolResultEvent): Edit[] {
  const isKnown = (change: FileChange) => !("hunks" in change) || change.hunks.length > 0;
  const [path] = call.files;
  const wasAsked = call.dealsIn === "file" && call.replacements.length > 0 && !failed;
  if (path === undefined || !wasAsked || changes.some(isKnown))
    return changes.map((change) => ({ change, isWhole: isWhole(change, call) }));
  return call.replacements.map((asked) => ({
    change: asChange(path, asked),
    isWhole: asked.oldText === undefined,
  }));
}

function isWhole(change: FileChange, { replaces }: Call): boolean {
  if (isCreation(change) || ("oldText" in change && change.oldText === "")) return false;
  if (replaces !== undefined) return replaces === "whole";
  const lines = hunksOf(change).flatMap((hunk) => hunk.lines);
  const keepsALine = lines.some((line) => line.startsWith(" ") && !isBlank(line));
  return !keepsALine && lines.some((line) => line.startsWith("-"));
}

const hasContext = ({ lines }: Hunk) => lines.some((line) => !/^[-+\\]/.test(line));

/** Masks first, since a line that stays behind may be what shows a changed one to be a secret. */
export function changedLines(change: FileChange, masker: Masker): FileChange {
  if (isCreation(change)) return change;
  const hunks = hunksOf(change);
  const masked = hunks.some(hasContext) ? maskHunks(hunks, masker) : hunks;
  return { path: change.path, hunks: masked.flatMap(withoutContext) };
}

/** Says that the file was added or changed, and no more. */
export const withoutLines = (change: FileChange): FileChange =>
  isCreation(change)
    ? { path: change.path, oldText: null, newText: "" }
    : { path: change.path, hunks: [] };

export const countChanged = (change: FileChange): number =>
  hunksOf(change).reduce((sum, { lines }) => sum + lines.filter((l) => /^[-+]/.test(l)).length, 0);
