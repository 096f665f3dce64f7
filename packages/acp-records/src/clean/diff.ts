import { formatPatch, parsePatch, type StructuredPatch } from "diff";
import { asToolContent, textBlock } from "../blocks.ts";
import type { Hunk } from "../events.ts";
import { hunkOf } from "../hunks.ts";
import { marginChars, type Masker } from "../mask/masker.ts";
import { isAbsolute } from "../paths.ts";
import type { Diff, ToolContent } from "../update.ts";
import { cleanLine, cleanText, leftOut, type Budget } from "./text.ts";

const maxPathChars = 4096;

const note = (text: string) => asToolContent(textBlock(text));

/** The masked diff, with as much of its patch as fits, well-formed, and a note of what is missing. */
export function cleanDiff(
  { changes: [change], patch }: Diff,
  budget: Budget,
  masker: Masker,
): ToolContent[] {
  const asText = (text: string) => note(cleanText(text, budget, masker));
  const path = change.path.length > maxPathChars ? "" : masker.mask(change.path).toWellFormed();
  if (!isAbsolute(path) || path.length > maxPathChars) {
    return [patch ? asText(patch.text) : note(`Changed ${cleanLine(change.path, masker)}`)];
  }
  const bare: Diff = { type: "diff", changes: [{ ...change, path }] };
  if (!patch) return [bare];

  const parsed = parse(patch.text.toWellFormed());
  if (!parsed) return [bare, asText(patch.text)];

  const header = {
    ...parsed,
    oldFileName: masker.mask(parsed.oldFileName ?? ""),
    newFileName: masker.mask(parsed.newFileName ?? ""),
  };
  const room = budget.left - formatPatch({ ...header, hunks: [] }).length * 2;
  const hunks = leadingHunks(
    maskHunks(leadingHunks(parsed.hunks, room + marginChars), masker),
    room,
  );
  const missing = countLines(parsed.hunks) - countLines(hunks);
  const notes = missing > 0 ? [note(leftOut(missing, "lines of this diff", masker))] : [];
  if (hunks.length === 0) return [bare, ...notes];

  const text = formatPatch({ ...header, hunks }).toWellFormed();
  budget.left -= text.length;
  return [{ ...bare, patch: { ...patch, text } }, ...notes];
}

/** Masks the lines as one text without their signs, since a key spans many of them. */
export function maskHunks(hunks: Hunk[], masker: Masker): Hunk[] {
  const isContent = (line: string) => !line.startsWith("\\");
  const content = hunks.flatMap(({ lines }) =>
    lines.filter(isContent).map((line) => line.slice(1)),
  );
  const masked = masker.mask(content.join("\n")).split("\n").values();
  const maskLine = (line: string) =>
    isContent(line)
      ? (line[0] ?? " ") + (masked.next().value ?? "")
      : "\\ No newline at end of file";
  return hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.map(maskLine) }));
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
