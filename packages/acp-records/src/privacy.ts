import { compilePattern } from "./mask/patterns.ts";

/** What the user lets into a thread, and keeps out of it. Secrets and `.env` files always stay out. */
export interface Privacy {
  /** Regular expressions whose matches are masked, as `source` or `/source/flags`. */
  patterns?: string[] | undefined;
  /** Notes, files, folders or globs, as people type them: a name at any depth of `root`, or a path. */
  privatePaths?: string[] | undefined;
  /** Default: the agent's directory. */
  root?: string | undefined;
  /** Whether thoughts, and a subagent's prompt and text, are sent. Default: false. */
  thoughts?: boolean | undefined;
  /**
   * True sends what is read from any file in scope, and false not even edits or the output of
   * commands. Default: the changed lines of edits, and more only of files that the thread syncs.
   */
  toolOutput?: boolean | undefined;
  /** Whether commands, searches, fetches and unknown tools send their input and output. Default: false. */
  shellOutput?: boolean | undefined;
}

/** The three switches of `Privacy`, with their defaults filled in. */
export interface Sends {
  thoughts: boolean;
  toolOutput: "none" | "edits" | "all";
  shellOutput: boolean;
}

/** What goes to a thread under these settings, beyond prompts, replies, plans and titles. */
export const sendsOf = ({ thoughts = false, toolOutput, shellOutput = false }: Privacy): Sends => ({
  thoughts,
  toolOutput: toolOutput === undefined ? "edits" : toolOutput ? "all" : "none",
  shellOutput,
});

/** Throws a `SyntaxError` that names the first pattern that cannot be used, and why. */
export function checkPrivacy({ patterns = [] }: Privacy): void {
  patterns.forEach(compilePattern);
}
