import { isBlank } from "../blocks.ts";
import { maskHunks } from "../clean/diff.ts";
import type { FileChange, Hunk, ToolResultEvent } from "../events.ts";
import { hunksOf, isCreation, withoutContext } from "../hunks.ts";
import type { Masker } from "../mask/masker.ts";
import { asChange } from "../translate/replacements.ts";
import type { Call } from "./call.ts";
import { placeExcerpts } from "./excerpts.ts";
import type { Examined } from "./scope.ts";

/** A change to one file, and whether it does away with all that the file held. */
export interface Edit {
  change: FileChange;
  isWhole: boolean;
}

/** What a call changed, with each excerpt at its place in the file where that can be found. */
export function editsOf(call: Call, result: ToolResultEvent, files: Examined["files"]): Edit[] {
  const edits = statedEdits(call, result);
  return [...new Set(edits.map(({ change }) => change.path))].flatMap((path) => {
    const ofFile = edits.filter(({ change }) => change.path === path);
    const text = files.get(path)?.text;
    const changes = ofFile.map(({ change }) => change);
    const change = text === undefined ? undefined : placeExcerpts(changes, text);
    return change ? [{ change, isWhole: isWhole(change, call) }] : ofFile;
  });
}

/** As its result reports it, or else as it asked for it. */
function statedEdits(call: Call, { changes = [], failed }: ToolResultEvent): Edit[] {
  const isKnown = (change: FileChange) =>
    change.isDeleted ||
    ("hunks" in change ? change.hunks.length > 0 : change.oldText !== null || change.newText);
  const [path] = call.files;
  const wasAsked = call.dealsIn === "file" && call.replacements.length > 0 && !failed;
  if (path === undefined || !wasAsked || changes.some(isKnown))
    return changes.map((change) => ({ change, isWhole: isWhole(change, call) }));
  return call.replacements.map((asked) =>
    changes.some(isCreation)
      ? { change: { path, oldText: null, newText: asked.newText }, isWhole: false }
      : { change: asChange(path, asked), isWhole: asked.oldText === undefined },
  );
}

function isWhole(change: FileChange, { replaces }: Call): boolean {
  if (change.isDeleted) return true;
  if (isCreation(change) || ("oldText" in change && change.oldText === "")) return false;
  if (replaces !== undefined) return replaces === "whole";
  const lines = hunksOf(change).flatMap((hunk) => hunk.lines);
  const keepsALine = lines.some((line) => line.startsWith(" ") && !isBlank(line));
  return !keepsALine && lines.some((line) => line.startsWith("-"));
}

/** The same change, with no text but these hunks. */
function withHunks(change: FileChange, hunks: Hunk[]): FileChange {
  const { path, oldPath, isDeleted = false, isExcerpt = false } = change;
  return { path, ...(oldPath && { oldPath }), isDeleted, isExcerpt, hunks };
}

const hasContext = ({ lines }: Hunk) => lines.some((line) => !/^[-+\\]/.test(line));

/** Masks first, since a line that stays behind may be what shows a changed one to be a secret. */
export function changedLines(change: FileChange, masker: Masker): FileChange {
  if (isCreation(change)) return change;
  const hunks = hunksOf(change);
  const masked = hunks.some(hasContext) ? maskHunks(hunks, masker) : hunks;
  return withHunks(change, masked.flatMap(withoutContext));
}

/** Lines that go as text and not as a patch are masked here, where their signs can be set aside. */
export const allLines = (change: FileChange, masker: Masker): FileChange =>
  change.isExcerpt || change.isDeleted
    ? withHunks(change, maskHunks(hunksOf(change), masker))
    : change;

/** Says that the file was added, changed, moved or deleted, and no more. */
export const withoutLines = (change: FileChange): FileChange =>
  isCreation(change) ? { path: change.path, oldText: null, newText: "" } : withHunks(change, []);

export const countChanged = (change: FileChange): number =>
  hunksOf(change).reduce((sum, { lines }) => sum + lines.filter((l) => /^[-+]/.test(l)).length, 0);
