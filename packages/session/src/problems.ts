import { DeltaCliError } from "@delta-bridge/delta-cli";
import * as z from "zod/mini";
import type { ProblemCode } from "./problem-codes.ts";

/** Something that went wrong, in words for the user. */
export interface Problem {
  /** Stable, for programs. */
  code: ProblemCode;
  cause: string;
  cure: string;
}

/** The error that every method of a session throws. Its `problem` is ready to show to the user. */
export class SessionError extends Error {
  override readonly name = "SessionError";
  readonly problem: Problem;

  constructor(problem: Problem, options?: ErrorOptions) {
    super(`${problem.cause} ${problem.cure}`, options);
    this.problem = problem;
  }
}

/** An error for something that we decline to do. */
export const refusal = (code: ProblemCode, cause: string, cure: string) =>
  new SessionError({ code, cause, cure });

const INSTALL = "Install Delta from https://delta.dev, or give the path of its `delta` command.";
const SIGN_IN = "Sign in from the Delta app, or run `delta auth login`.";
const WAIT = "Check your connection, and that the Delta app can start.";
const FIRST_ORGANIZATION = "Use the organization that the thread was first shared in.";

export const START_OVER = "Your data is kept. Continue in a new thread to go on sharing.";

/** After these errors, nothing more can be recorded under the chat's current producer id. */
const DEAD_ENDS = ["sequence_mismatch", "sequence_gap", "invalid_record", "history_reset"];

/** Whether `startOver()` is the way to recover from a problem. */
export const canStartOver = ({ code }: Pick<Problem, "code">) =>
  [...DEAD_ENDS, "state_lost", "state_damaged", "damaged", "cursor_lost"].includes(code);

const CURES: Record<string, string> = {
  not_found: INSTALL,
  not_delta: INSTALL,
  delta_too_old: "Update Delta.",
  delta_too_new: "Update Delta Bridge.",
  incompatible_app: "Quit Delta and start it again, so that the app and its command match.",
  authentication_required: SIGN_IN,
  wrong_account: "Sign in to Delta with the account that connected this chat.",
  organization_required:
    "Select an organization in the Delta app, or run `delta org list` and `delta org switch`.",
  organization_not_member: "Ask for an invitation to that organization, or choose another one.",
  organization_mismatch: FIRST_ORGANIZATION,
  not_visible: "Check the link, and ask the thread's owner to share it with you.",
  not_shared: "Share the chat again.",
  invalid_reference: "Check the link, id or folder that you gave.",
  reload_required: "Choose Fork & Restore or Discard Changes in the Delta app.",
  ...Object.fromEntries(DEAD_ENDS.map((code) => [code, START_OVER])),
  damaged: START_OVER,
  state_lost: "Continue in a new thread to go on sharing.",
  newer_format: "Update Delta Bridge.",
  unsaved: "Those are missing from the thread. Check that the disk has space and can be written.",
  unsupported: "Open this thread where SQLite is available.",
  limit_exceeded: "Read this thread in Delta.",
  checkout_in_use: "Stop sharing that folder in its other thread, or share the conversation only.",
  checkout_inactive: "Retry, to start syncing the folder again.",
  app_unavailable: WAIT,
  timeout: WAIT,
  cancelled: "Run it again to finish.",
  ENOSPC: "Free some disk space. Saving then goes on by itself.",
  EACCES: "Check the permissions of that file and its folder, then retry.",
  EROFS: "Make the disk writable. Saving then goes on by itself.",
};

const described = z.object({
  message: z.string(),
  code: z.catch(z.optional(z.string()), undefined),
  cure: z.catch(z.optional(z.string()), undefined),
});

const sentence = (text: string) => {
  // Capitalize only a plain word. A secret token with a changed first letter would no longer be
  // recognised, and so would not be masked.
  const begun = text.trim().replace(/^[a-z](?=[a-z']* )/, (first) => first.toUpperCase());
  return /[.!?]$/.test(begun) ? begun : `${begun}.`;
};

/** A problem with the cure that Delta's error code calls for. */
export function problemOf(code: string, cause: string, retryable = false): Problem {
  const fallback = retryable ? WAIT : "Try again. Nothing that was recorded is lost.";
  return { code, cause: sentence(cause), cure: CURES[code] ?? fallback };
}

/** The cause and the cure of any error. An error that has its own `cure` keeps it. */
export function explain(error: unknown): Problem {
  if (error instanceof SessionError) return error.problem;
  if (error instanceof DeltaCliError) return problemOf(error.code, error.message, error.retryable);
  if (error instanceof Error && error.name === "AbortError") {
    return problemOf("cancelled", "It was cancelled");
  }
  const facts = described.safeParse(error).data ?? { message: String(error) };
  const problem = problemOf(facts.code ?? "failed", facts.message);
  return { ...problem, cure: facts.cure ?? problem.cure };
}

/** Whether Delta says that trying again may help. */
export const isPassing = (error: unknown) => error instanceof DeltaCliError && error.retryable;

export const toSessionError = (error: unknown) =>
  error instanceof SessionError ? error : new SessionError(explain(error), { cause: error });
