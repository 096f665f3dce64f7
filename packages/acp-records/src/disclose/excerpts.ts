import type { FileChange } from "../events.ts";

/**
 * Turns excerpts of one file into one change with true line numbers, by undoing each in the text
 * that the file has now. Undefined unless each fits in exactly one place.
 */
export function placeExcerpts(excerpts: FileChange[], text: string): FileChange | undefined {
  let before = text;
  for (const excerpt of [...excerpts].reverse()) {
    if (!excerpt.isExcerpt || "hunks" in excerpt) return undefined;
    const { oldText, newText } = excerpt;
    const at = before.indexOf(newText);
    if (!oldText || at === -1 || at !== before.lastIndexOf(newText)) return undefined;
    // The file may not have been written yet.
    if (oldText.includes(newText) && before.includes(oldText)) return undefined;
    before = before.slice(0, at) + oldText + before.slice(at + newText.length);
  }
  const [first] = excerpts;
  return first && { ...first, isExcerpt: false, oldText: before, newText: text };
}
