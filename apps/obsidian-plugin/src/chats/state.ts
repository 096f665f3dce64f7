import type {
  Connected,
  FilesState,
  Problem,
  SessionState,
  SharedThread,
} from "@delta-bridge/session";

// Questions about a session's state.

export const threadOf = (state: SessionState | undefined): SharedThread | null =>
  state && "thread" in state ? state.thread : null;

export const connectedOf = (state: SessionState | undefined): Connected | undefined =>
  state && "unsent" in state && state.kind !== "unshared" ? state : undefined;

export const filesOf = (state: SessionState | undefined): FilesState =>
  (state && "files" in state ? state.files : undefined) ?? { kind: "none" };

/** What is wrong with the conversation or, failing that, with its files. */
export function problemOf(state: SessionState | undefined): Problem | null {
  if (state && "problem" in state && state.problem) return state.problem;
  const files = filesOf(state);
  return "problem" in files ? files.problem : null;
}

/** Whether sharing has stopped here, and Delta has yet to confirm that. */
export const isStopping = (state: SessionState | undefined): boolean =>
  state?.kind === "unshared" && state.thread?.pending.stop === true;

export const needsSignIn = (problem: Problem | null): boolean =>
  problem?.code === "authentication_required" || problem?.code === "terms_not_accepted";

/** Whether some records have reached Delta on this computer but perhaps not its server. */
export const isLocalOnly = ({ upload }: Connected): boolean =>
  upload === "queued" || upload === "uploading" || upload === "failed";

/** Whether what is said now will reach the thread. */
export const isRecording = ({ kind }: SessionState): boolean =>
  kind === "live" || kind === "offline" || kind === "stalled";

/** The folder that already syncs with the thread, if any. Sharing again keeps it. */
export function syncedFolder(state: SessionState): string | undefined {
  const files = filesOf(state);
  const isInSync = isRecording(state) && files.kind !== "none" && files.kind !== "outdated";
  return isInSync ? files.directory : undefined;
}
