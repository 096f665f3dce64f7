/** An error as the CLI reports it. */
export interface Failure {
  code: string;
  message?: string;
  reason?: string;
  /** Defaults to what the real CLI says for this code. */
  retryable?: boolean;
  retryAfterMs?: number;
}

const retryableCodes = ["app_unavailable", "session_ended", "watch_reset"];

export const isRetryable = ({ code, retryable }: Failure): boolean =>
  retryable ?? retryableCodes.includes(code);

/** Ends a command with an error envelope. */
export class CommandError extends Error {
  readonly failure: Failure;

  constructor(code: string, message: string, details: Partial<Failure> = {}) {
    super(message);
    this.failure = { ...details, code, message };
  }

  static from(failure: Failure): CommandError {
    return new CommandError(failure.code, failure.message ?? `emulated ${failure.code}`, failure);
  }

  get envelope(): { error: object } {
    const { code, reason = code, retryAfterMs } = this.failure;
    const retryable = isRetryable(this.failure);
    return {
      error: { code, reason, message: this.message, retryable, retry_after_ms: retryAfterMs },
    };
  }
}

/** A command line that cannot be parsed: text on stderr, nothing on stdout, exit code 2. */
export class UsageError extends Error {}

/** Ends a command with exit code 0 and no further output. */
export class EarlyExit extends Error {}

export const disconnected = (): CommandError =>
  new CommandError("failed", "disconnected", { reason: "remote", retryable: true });

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  error instanceof Error && "code" in error && codes.includes(String(error.code));
