import { compilePattern } from "./mask/patterns.ts";

/** What the user keeps out of a thread, beyond the secrets and `.env` files that always stay out. */
export interface Privacy {
  /** Regular expressions whose matches are masked, as `source` or `/source/flags`. */
  patterns?: string[] | undefined;
  /** Files, folders or globs, relative to `root` or absolute. */
  privatePaths?: string[] | undefined;
  /** Default: the agent's directory. */
  root?: string | undefined;
  /** Default: true. */
  thoughts?: boolean | undefined;
  /** Default: true. */
  toolOutput?: boolean | undefined;
  /** Default: true until the user has a private path of their own. */
  shellOutput?: boolean | undefined;
}

/** Throws a `SyntaxError` that names the first pattern that cannot be used, and why. */
export function checkPrivacy({ patterns = [] }: Privacy): void {
  patterns.forEach(compilePattern);
}
