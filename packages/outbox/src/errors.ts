/** What went wrong with an outbox or its store. */
export type OutboxErrorCode =
  "damaged" | "state_lost" | "newer_format" | "unsupported" | "full" | "unsaved" | "closed";

/** A refusal, or a permanent fault. For temporary faults a store throws the system's own errors. */
export class OutboxError extends Error {
  override readonly name = "OutboxError";
  readonly code: OutboxErrorCode;
  /** The file at fault, if there is one. */
  readonly path: string | undefined;

  constructor(message: string, facts: { code: OutboxErrorCode; path?: string; cause?: unknown }) {
    super(message, facts.cause === undefined ? {} : { cause: facts.cause });
    this.code = facts.code;
    this.path = facts.path;
  }
}

export const closedError = () => new OutboxError("The outbox is closed.", { code: "closed" });

export const readOnlyError = (path: string) => new TypeError(`${path} was opened only to be read.`);

export function damagedError(path: string, where: string, cause?: unknown): OutboxError {
  const message = `${path} is damaged ${where}. It has been left as it is.`;
  return new OutboxError(message, { code: "damaged", path, cause });
}

export function lostError(path: string, cause?: unknown): OutboxError {
  const message = `${path} was deleted or replaced while it was in use.`;
  return new OutboxError(message, { code: "state_lost", path, cause });
}

export function newerFormatError(path: string, format: { found: number; known: number }) {
  return new OutboxError(
    `${path} was written by a newer version (format ${format.found}; this one reads ${format.known}). Update to use it.`,
    { code: "newer_format", path },
  );
}

export function fullError(unsavedBytes: number, cause: Error | undefined): OutboxError {
  const message = `The outbox takes no more until the ${unsavedBytes} bytes in its memory are saved.`;
  return new OutboxError(message, { code: "full", cause });
}

export function unsavedError(records: number, cause: unknown): OutboxError {
  const counted = records === 1 ? "1 record" : `${records} records`;
  const what = records > 0 ? counted : "its latest progress or receipts";
  const message = `The outbox closed without saving ${what}: ${asError(cause).message}`;
  return new OutboxError(message, { code: "unsaved", cause });
}

export const asError = (thrown: unknown): Error =>
  thrown instanceof Error ? thrown : new Error(String(thrown), { cause: thrown });
