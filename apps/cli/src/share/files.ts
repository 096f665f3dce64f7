import { excludeFromSync, SessionError, type Preflight, type Session } from "@delta-bridge/session";
import { Failure } from "../output.ts";

export interface FileFlags {
  files?: string;
  excludeFlagged?: boolean;
  allow?: string[];
}

const filesOf = ({ state }: Session) => ("files" in state ? state.files : undefined);

export async function excludeFlagged(
  found: Preflight | null,
  { excludeFlagged, allow = [] }: FileFlags,
) {
  if (found?.kind !== "ready" || !excludeFlagged) return;
  const untracked = found.flagged.filter(
    ({ path, isTracked }) => !isTracked && !allow.includes(path),
  );
  await excludeFromSync(
    found.directory,
    untracked.map(({ path }) => path),
  );
}

/** Gives a refusal of flagged files the cure that a terminal has for it. */
export function withFlagsAsCure(error: unknown): never {
  if (!(error instanceof SessionError && error.problem.code === "files_flagged")) throw error;
  const cure =
    "Add --exclude-flagged to keep untracked ones out, --allow PATH to share one knowingly, or leave out --files.";
  throw new Failure(error.problem.code, error.problem.cause, cure);
}

/** Finishes the upload of a folder that has changed since Delta last synced it. */
export async function settleFiles(session: Session, confirm: (lines: string[]) => Promise<void>) {
  const waiting = filesOf(session);
  if (waiting?.kind === "needs_approval") {
    await confirm([waiting.problem.cause]);
    await session.approveFiles();
  }
  const files = filesOf(session);
  if (files?.kind === "failed") throw new SessionError(files.problem);
}
