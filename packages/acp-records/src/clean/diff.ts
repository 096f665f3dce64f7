import { formatPatch, parsePatch, type StructuredPatch } from "diff";
import { asToolContent, textBlock } from "../blocks.ts";
import type { Hunk } from "../events.ts";
import { hunkOf } from "../hunks.ts";
import { isAbsolute } from "../paths.ts";
import type { Diff, ToolContent } from "../update.ts";
import { capLine, capText, leftOut, type Budget } from "./text.ts";

const maxPathChars = 4096;

const note = (text: string) => asToolContent(textBlock(text));

/** The diff with as much of its patch as fits, still well-formed, and a note of what is missing. */
export function capDiff({ changes: [change], patch }: Diff, budget: Budget): ToolContent[] {
  if (!isAbsolute(change.path) || change.path.length > maxPathChars) {
    return [note(patch ? capText(patch.text, budget) : `Changed ${capLine(change.path)}`)];
  }
  const bare: Diff = { type: "diff", changes: [{ ...change, path: change.path.toWellFormed() }] };
  if (!patch) return [bare];

  const parsed = parse(patch.text.toWellFormed());
  if (!parsed) return [bare, note(capText(patch.text, budget))];

  const headerChars = formatPatch({ ...parsed, hunks: [] }).length * 2;
  const hunks = leadingHunks(parsed.hunks, budget.left - headerChars);
  const missing = countLines(parsed.hunks) - countLines(hunks);
  const notes = missing > 0 ? [note(leftOut(missing, "lines of this diff"))] : [];
  if (hunks.length === 0) return [bare, ...notes];

  const text = formatPatch({ ...parsed, hunks });
  budget.left -= text.length;
  return [{ ...bare, patch: { ...patch, text } }, ...notes];
}

function parse(text: string): StructuredPatch | undefined {
  try {
    const [first, ...others] = parsePatch(text);
    const isUsable = first?.oldFileName && first.newFileName && others.length === 0;
    return isUsable ? first : undefined;
  } catch {
    // The caller shows it as plain text.
    return undefined;
  }
}

function leadingHunks(hunks: Hunk[], maxChars: number): Hunk[] {
  const hunkHeaderChars = 40;
  const kept: Hunk[] = [];
  let left = maxChars;
  for (const hunk of hunks) {
    left -= hunkHeaderChars;
    const overflow = hunk.lines.findIndex((line) => (left -= line.length + 1) < 0);
    if (overflow === -1) {
      kept.push(hunk);
      continue;
    }
    const lines = hunk.lines.slice(0, overflow);
    // Git takes a hunk that changes nothing for a corrupt one.
    const hasChange = lines.some((line) => /^[+-]/.test(line));
    return hasChange ? [...kept, hunkOf(hunk.oldStart, hunk.newStart, lines)] : kept;
  }
  return kept;
}

const countLines = (hunks: Hunk[]) => hunks.reduce((sum, hunk) => sum + hunk.lines.length, 0);
