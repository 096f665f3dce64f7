const CURES = {
  missing:
    "Check the path or session id. Claude Code keeps transcripts in ~/.claude/projects, or under CLAUDE_CONFIG_DIR if that is set.",
  not_on_this_computer:
    "Share it from the computer where it was held, or share it without its earlier messages.",
  unreadable: "Check that your user may read it, then try again.",
  not_a_file: "Give the path of one .jsonl transcript, or a Claude session id.",
  not_understood:
    "Give a .jsonl transcript from Claude Code's projects folder. If this is one, update Delta Bridge.",
  line_too_long: "Share a copy of the transcript without that line.",
  cursor_lost: "Restore the transcript, or share it as a new thread.",
};

/** Why a transcript could not be read. */
export type TranscriptErrorCode = keyof typeof CURES;

/** A stored chat cannot be read. `message` gives the cause, and `cure` what the user can do. */
export class TranscriptError extends Error {
  override readonly name = "TranscriptError";
  readonly code: TranscriptErrorCode;
  readonly cure: string;

  constructor(code: TranscriptErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.cure = CURES[code];
  }
}

export function fileError(path: string, cause: unknown): TranscriptError {
  const code = (cause as NodeJS.ErrnoException).code ?? "unknown error";
  return code === "ENOENT" || code === "ENOTDIR"
    ? new TranscriptError("missing", `There is no transcript at ${path}.`, { cause })
    : new TranscriptError("unreadable", `${path} cannot be read (${code}).`, { cause });
}

export const notUnderstood = (path: string): TranscriptError =>
  new TranscriptError("not_understood", `No chat message was found in ${path}.`);
