import { DeltaCliError } from "@delta-bridge/delta-cli";

/**
 * The only answers that a report can contain, so that none of Delta's own output can leak into it.
 */
// prettier-ignore
const WORDS = [
  "yes", "no", "accepted", "rejected", "ignored", "inconclusive", "other",
  // Values in Delta's output.
  "private", "organization", "unlisted", "recorded", "duplicate", "fenced",
  "running", "finished", "superseded", "item", "item.append",
  "user_message", "agent_message", "tool_call", "plan", "plan_update", "notice", "unknown",
  // The emulator's names for what Delta might do.
  "bytes", "value", "after-live", "before-live", "next-item", "turn-end", "producer", "turn",
  "reported", "omitted", "runs", "skipped", "synced", "absent",
  "overwrites-local", "keeps-local", "resets-local",
  // Error codes.
  "app_unavailable", "authentication_required", "checkout_in_use", "checkout_inactive", "failed",
  "history_reset", "incompatible_app", "invalid_invocation", "invalid_record", "invalid_reference",
  "not_shared", "not_visible", "organization_mismatch", "organization_not_member",
  "organization_required", "reload_required", "sequence_gap", "session_ended", "watch_reset",
  "wrong_account", "not_found", "timeout", "bad_output", "limit_exceeded", "no_git", "git_failed",
] as const;

export type Word = (typeof WORDS)[number];

/** One word, or a refusal with its error code. */
export type Answer = Word | `rejected (${Word})`;

export const word = (value: unknown): Word => WORDS.find((known) => known === value) ?? "other";

export const yesIf = (isSo: boolean): Word => (isSo ? "yes" : "no");

const BAD_RECORD = ["invalid_record", "sequence_gap", "invalid_invocation"];
export const BAD_REQUEST = ["invalid_invocation", "invalid_reference", "failed"];

/**
 * Turns Delta's refusal into an answer. Any other error does not answer the question, so it is
 * rethrown.
 */
export function refused(error: unknown, codes = BAD_RECORD): Answer {
  if (error instanceof DeltaCliError && !error.retryable && codes.includes(error.code)) {
    return `rejected (${word(error.code)})`;
  }
  throw error;
}

export const acceptance = (attempt: Promise<unknown>, codes?: string[]): Promise<Answer> =>
  attempt.then(
    () => "accepted",
    (error: unknown) => refused(error, codes),
  );
