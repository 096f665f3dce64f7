import { elementOf } from "./harness-text.ts";

const SPILL_NOTES = [
  /^(Output truncated \([^)\n]*\)\.) .*saved to.*$/gm,
  /^((?:Error: )?result \([^)\n]*\) exceeds maximum allowed tokens\.) [^]*/g,
];

/** A tool's output without what Claude Code adds to it for the model. */
export const plainOutput = (text: string): string => withoutSpillFile(withoutReminders(text));

/** Claude Code appends notes for the model to a tool's output, and they can quote memory files. */
function withoutReminders(text: string): string {
  if (!text.trimEnd().endsWith("</system-reminder>")) return text;
  const start = text.search(/^<system-reminder>/m);
  return start === -1 ? text : text.slice(0, start).trimEnd();
}

/** A large output is saved to a file of the user's. The model gets that file's path and its start. */
function withoutSpillFile(text: string): string {
  const start = text.search(/^<persisted-output>$/m);
  if (start === -1) return SPILL_NOTES.reduce((rest, note) => rest.replace(note, "$1"), text);

  const body = elementOf(text.slice(start), "persisted-output") ?? text.slice(start);
  const size = /^Output too large( \([^)\n]*\))/m.exec(body)?.[1] ?? "";
  const preview = /^Preview \([^)\n]*\):\n([^]*)/m.exec(body)?.[1] ?? "";
  const note = `(The output was too large${size}, and the rest is left out.)`;
  return text.slice(0, start) + preview.replace(/^\.\.\.\n$(?![^])/m, "") + note;
}
