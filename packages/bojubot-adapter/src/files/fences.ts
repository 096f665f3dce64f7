/** A fence may open inside a quote, a callout, a list, or a property's value. */
const OPENING = /(?<![`~])(`{3,}|~{3,})[\s{.]*([^\s`~].*)/;

/**
 * The fenced blocks whose language matches, each with its fences. Where the end is in doubt, a block
 * runs to the end of the note. One that is only quoted in another block counts too.
 */
export function fencedBlocks(note: string, language: RegExp): string[] {
  if (!/```|~~~/.test(note)) return [];
  const lines = note.split("\n");
  const blocks: string[] = [];
  let open: { at: number; fence: string; margin: string } | undefined;

  for (const [at, line] of lines.entries()) {
    const match = OPENING.exec(line);
    const [, fence = "", info = ""] = match ?? [];
    if (match && language.test(info)) {
      if (open) break;
      open = { at, fence, margin: line.slice(0, match.index).replaceAll(/[^>\t]/g, " ") };
    } else if (open && line.trimEnd() === open.margin + open.fence) {
      blocks.push(lines.slice(open.at, at + 1).join("\n"));
      open = undefined;
    }
  }
  return open ? [...blocks, lines.slice(open.at).join("\n")] : blocks;
}
