import { closeWhenUploaded } from "@delta-bridge/session";
import type { DeliverOptions, HeldFile, Problem, Session } from "@delta-bridge/session";
import { inertLine } from "@delta-bridge/session/render";
import { describeHeld, howToAllow } from "../files/held.ts";
import { count, Failure } from "../output.ts";
import { few } from "../words.ts";

const filesOf = ({ state }: Session) => ("files" in state ? state.files : undefined);

const notUploaded = (code: string, cause: string, cure: string) =>
  new Failure(code, `The conversation is shared, but the files may not be. ${cause}`, cure);

function stoppedBy({ code, cause, cure }: Problem) {
  // The session's cures that need no action assume that it stays open.
  const isPassing = code === "folder_locked" || code === "sync_failed";
  return notUploaded(
    code,
    cause,
    isPassing ? "Run the same command again once that is over." : cure,
  );
}

/** If syncing has halted for the user's approval, asks for it and resumes. */
export async function approveHalt(session: Session, confirm: (lines: string[]) => Promise<void>) {
  const files = filesOf(session);
  if (files?.kind !== "needs_approval") return;
  await confirm([inertLine(files.problem.cause)]);
  await session.approveFiles();
}

/** Closes the session, since a mount's last upload comes as it stops. Resolves to what is held. */
export async function finishUpload(session: Session, options: DeliverOptions): Promise<HeldFile[]> {
  const files = filesOf(session);
  if (files && "problem" in files) throw stoppedBy(files.problem);
  if (files?.kind === "syncing" && (await closeWhenUploaded(session, options))) return files.held;
  if (process.platform === "win32") {
    throw notUploaded(
      "files_not_uploaded",
      "On Windows, Delta's sync can only be killed, so its last upload cannot be confirmed",
      "Nothing is lost. Look at the thread's files in Delta, and run the same command again if some are missing.",
    );
  }
  throw notUploaded(
    "files_not_uploaded",
    "Delta did not finish uploading them",
    "Nothing is lost. Check your connection, then run the same command again to finish.",
  );
}

export function describeUpload(directory: string, held: HeldFile[]): string[] {
  const but = held.length > 0 ? `, but for ${count(held.length, "held file")}` : "";
  return [
    `Uploaded ${directory}${but}. Syncing has stopped: share again to exchange later edits.`,
    ...few(held.map(describeHeld)).map((line) => `Held: ${line}`),
    ...howToAllow(held),
  ];
}
