import { createHash } from "node:crypto";
import { inertLine } from "@delta-bridge/session/render";

const ADVICE = "Saving again rewrites this part, so write above or below it";
const start = (print: string) => `%% Delta thread ${print}: ${ADVICE} %%`;
const END = "%% End of Delta thread %%";
const MARKERS = new RegExp(`^(?:${start("\\w+")}|${END})(?:\\r?\\n|$)`, "gm");
const OUR_PART = new RegExp(`^${start("(\\w+)")}$([^]*?)^${END}$`, "m");

/** Short enough for any file system's 255 bytes, at four bytes a character. */
const MAX_NAME_LENGTH = 60;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/** A hash that shows whether our part of a note was edited. It ignores line endings. */
const fingerprint = (text: string) =>
  createHash("sha256").update(text.replaceAll("\r", "").trim()).digest("hex").slice(0, 12);

/** Puts the thread's Markdown between two markers, which Obsidian hides in reading view. */
export function markedPart(markdown: string): string {
  // A teammate's code block could contain a marker. An invisible character stops it from matching.
  const body = markdown.replace(/^%%(?= (?:End of )?Delta thread)/gm, "%%\u2060");
  return `${start(fingerprint(body))}\n\n${body}\n\n${END}`;
}

/**
 * Replaces our part of a note, if it is as we left it. Otherwise all that is there stays, as the
 * user's own text, and the thread is added below it.
 */
export function updateNote(note: string, markdown: string): { text: string; wasEdited: boolean } {
  const part = markedPart(markdown);
  const [found, print, body = ""] = OUR_PART.exec(note) ?? [];
  if (found && print === fingerprint(body)) {
    return { text: note.replace(found, () => part), wasEdited: false };
  }
  return { text: `${note.replace(MARKERS, "").trimEnd()}\n\n${part}\n`, wasEdited: true };
}

/** Makes a thread's title into a file name that is valid on every OS and in a wikilink. */
export function noteName(title: string): string {
  const plain = inertLine(title.replace(/[\\/:*?"<>|#^[\]%$`]/g, " ")).replace(/^[. ]+/, "");
  const name = Array.from(plain)
    .slice(0, MAX_NAME_LENGTH)
    .join("")
    .replace(/[. ]+$/, "");
  if (WINDOWS_DEVICE.test(name)) return `Thread ${name}`;
  return name || "Delta thread";
}

/** A path in `folder` that is not in `taken`. Case is ignored, as many file systems ignore it. */
export function freePath(folder: string, name: string, taken: string[]): string {
  const fold = (path: string) => path.normalize().toLowerCase();
  const used = new Set(taken.map(fold));
  const stem = folder === "/" ? name : `${folder}/${name}`;
  let path = `${stem}.md`;
  for (let copy = 2; used.has(fold(path)); copy++) path = `${stem} ${copy}.md`;
  return path;
}
