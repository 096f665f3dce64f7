/** What went wrong with a mirror or its versions. */
export type MirrorErrorCode =
  | "newer_format"
  | "damaged"
  | "state_lost"
  | "overlap"
  | "vanished"
  | "unknown_version"
  | "obstructed"
  | "closed";

/** A refusal. A failing disk gives the system's own error instead. */
export class MirrorError extends Error {
  override readonly name = "MirrorError";
  readonly code: MirrorErrorCode;

  constructor(code: MirrorErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export const codeOf = (error: unknown): string | undefined =>
  error instanceof Error && "code" in error ? String(error.code) : undefined;

export const isMissing = (error: unknown) => ["ENOENT", "ENOTDIR"].includes(codeOf(error) ?? "");

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
