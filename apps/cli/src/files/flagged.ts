import { explain, type Preflight } from "@delta-bridge/session";
import { Failure } from "../output.ts";

/** What `--exclude-flagged` keeps out. A file in the shared history cannot be. */
export const excludable = (found: Preflight | null, allowed: string[] = []): string[] =>
  (found?.kind === "ready" ? found.flagged : [])
    .filter(({ path, isTracked }) => !isTracked && !allowed.includes(path))
    .map(({ path }) => path);

/** Gives a refusal of flagged files the cure that a command line has for it. */
export function withFlagsAsCure(error: unknown): unknown {
  const { code, cause } = explain(error);
  if (code !== "files_flagged") return error;
  const cure =
    "Add --no-remote to share the files without their history, or --allow PATH to share one knowingly.";
  return new Failure(code, cause, cure);
}
