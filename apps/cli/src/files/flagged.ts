import { explain, type Preflight } from "@delta-bridge/session";
import { Failure } from "../output.ts";

/**
 * The files that `--exclude-flagged` keeps out. One that is in the shared Git history cannot be.
 */
export const excludable = (found: Preflight | null, allowed: string[] = []): string[] =>
  (found?.kind === "ready" ? found.flagged : [])
    .filter(({ path, isTracked }) => !isTracked && !allowed.includes(path))
    .map(({ path }) => path);

/** Replaces the cure of a `files_flagged` error with one that names command-line flags. */
export function withFlagsAsCure(error: unknown): unknown {
  const { code, cause } = explain(error);
  if (code !== "files_flagged") return error;
  const cure =
    "Add --no-remote to share the files without their history, or --allow PATH to share one knowingly.";
  return new Failure(code, cause, cure);
}
