import { inertLine, SessionError, type Session } from "@delta-bridge/session";
import { count } from "../output.ts";

const PATHS_SHOWN = 10;

const filesOf = ({ state }: Session) => ("files" in state ? state.files : undefined);

/** Finishes the upload of a folder that has changed since Delta last synced it. */
export async function settleFiles(session: Session, confirm: (lines: string[]) => Promise<void>) {
  const waiting = filesOf(session);
  if (waiting?.kind === "needs_approval") {
    await confirm([
      `${count(waiting.changed.length, "file")} changed here since the folder was last synced:`,
      ...waiting.changed.slice(0, PATHS_SHOWN).map((path) => `  ${inertLine(path)}`),
      "Syncing may overwrite such changes. A copy is kept in Git, under refs/delta-bridge/backups/.",
    ]);
    await session.approveFiles();
  }
  const files = filesOf(session);
  if (files?.kind === "failed") throw new SessionError(files.problem);
}
