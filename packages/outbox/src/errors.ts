export type OutboxErrorCode = "damaged" | "newer_format" | "closed";

export class OutboxError extends Error {
  override readonly name = "OutboxError";
  readonly code: OutboxErrorCode;
  /** The file at fault, if there is one. */
  readonly path: string | undefined;

  constructor(message: string, facts: { code: OutboxErrorCode; path?: string }) {
    super(message);
    this.code = facts.code;
    this.path = facts.path;
  }
}

export const closedError = () => new OutboxError("The outbox is closed.", { code: "closed" });

export const asError = (thrown: unknown): Error =>
  thrown instanceof Error ? thrown : new Error(String(thrown), { cause: thrown });
