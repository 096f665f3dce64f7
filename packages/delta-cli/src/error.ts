import type { Receipt } from "./types/thread.ts";

/** Codes that Delta reports. A newer Delta may add more. */
type ReportedCode =
  | "app_unavailable"
  | "authentication_required"
  | "checkout_in_use"
  | "checkout_inactive"
  | "failed"
  | "history_reset"
  | "incompatible_app"
  | "invalid_invocation"
  | "invalid_record"
  | "invalid_reference"
  | "not_shared"
  | "not_visible"
  | "organization_mismatch"
  | "organization_not_member"
  | "organization_required"
  | "reload_required"
  | "sequence_gap"
  | "session_ended"
  | "watch_reset"
  | "wrong_account";

/** Codes for failures that Delta could not report itself. */
type OwnCode =
  | "not_found"
  | "not_delta"
  | "delta_too_old"
  | "delta_too_new"
  | "timeout"
  | "cancelled"
  | "bad_output"
  | "limit_exceeded";

/** One of Delta's error codes, one of ours, or one from a newer Delta. */
export type DeltaErrorCode = ReportedCode | OwnCode | (string & {});

/** The fields of a `DeltaCliError`. */
export interface DeltaCliErrorFacts {
  code: DeltaErrorCode;
  retryable?: boolean;
  retryAfterMs?: number;
  reason?: string;
  receipts?: readonly Receipt[];
  cause?: unknown;
}

/** Any failure of a Delta command. Decide from `code` and `retryable`, never from the text. */
export class DeltaCliError extends Error {
  override readonly name = "DeltaCliError";
  readonly code: DeltaErrorCode;
  /** Whether the same call may succeed later without anyone's help. */
  readonly retryable: boolean;
  /** How long Delta asked us to wait before a retry. */
  readonly retryAfterMs: number | undefined;
  /** Delta's finer diagnosis. Its values change between releases, so it is for logs only. */
  readonly reason: string | undefined;
  /** The records that an append had confirmed before it failed. They need not be sent again. */
  readonly receipts: readonly Receipt[];

  constructor(message: string, facts: DeltaCliErrorFacts) {
    super(message, { cause: facts.cause });
    this.code = facts.code;
    this.retryable = facts.retryable ?? false;
    this.retryAfterMs = facts.retryAfterMs;
    this.reason = facts.reason;
    this.receipts = facts.receipts ?? [];
  }
}

/** The same error with some facts replaced. */
export function amend(error: DeltaCliError, facts: Partial<DeltaCliErrorFacts>): DeltaCliError {
  const { message, code, retryable, retryAfterMs, reason, receipts, cause } = error;
  const known = { code, retryable, retryAfterMs, reason, receipts, cause };
  return new DeltaCliError(message, { ...known, ...facts });
}

export function badOutput(message: string, cause?: unknown): DeltaCliError {
  return new DeltaCliError(message, { code: "bad_output", retryable: true, cause });
}
