import type * as Mirrored from "@delta-bridge/folder-mirror";
import { openVersions } from "@delta-bridge/folder-mirror";
import type { Problem } from "../problems.ts";
import type { FilesState, FolderFacts, HeldFile } from "../state.ts";
import type { ChangedFile, FileVersion, FolderVersions, Leaving } from "./api.ts";
import { inWords } from "./gate/reasons.ts";
import { FOLDER_REPLACED } from "./places.ts";
import type { Phase } from "./supervisor.ts";

// What the mirror reports, in the session's own terms.

/** Each of these already explains why the path could not go out either. */
const EXPLAINS_PRIVATE = ["dot_path", "instructions"];

export function heldFile({
  path,
  direction,
  change,
  reasons,
  ticket,
}: Mirrored.HeldFile): HeldFile {
  const isExplained = reasons.some(({ code }) => EXPLAINS_PRIVATE.includes(code));
  const shown = reasons.filter(({ code }) => !isExplained || code !== "private_here");
  const codes = [...new Set(reasons.map(({ code }) => code))];
  return { path, direction, change, reason: inWords(shown), codes, ticket };
}

export const changedFile = ({ from, ...change }: Mirrored.Change): ChangedFile => ({
  ...change,
  from: from === "folder" ? "here" : "thread",
});

const fileVersion = ({ id, path, at, size, side }: Mirrored.Version): FileVersion => ({
  ...{ id, path, at, bytes: size },
  wasIn: side === "folder" ? "folder" : "thread",
});

export const leavingOf = ({ leaving, deleting, staying, held }: Mirrored.Preview): Leaving => ({
  files: leaving.map(({ path, size }) => ({ path, bytes: size })),
  bytes: leaving.reduce((sum, { size }) => sum + size, 0),
  deleting: [...deleting],
  staying: [...staying],
  flagged: held.map(({ path, reasons }) => ({ path, reason: inWords(reasons), isTracked: false })),
});

/**
 * Saved versions need no open mirror, and so no lock. A running mirror sees a restored file as an
 * edit.
 */
export function versionsOf(
  versionsDirectory: string,
  directory: () => Promise<string>,
): FolderVersions {
  const store = () => openVersions({ versionsDirectory });
  return {
    versions: async () => (await store().list()).map(fileVersion),
    readVersion: (id) => store().read(id),
    restore: async (id) => fileVersion(await store().restore(id, await directory())),
  };
}

const HALTS: Record<Mirrored.Halt["code"], Pick<Problem, "code" | "cure">> = {
  vanished: {
    code: "folder_gone",
    cure: "Nothing was deleted. Put it back, or share or join again.",
  },
  emptied: {
    code: "folder_emptied",
    cure: "Nothing was deleted. Put the files back, or approve to be asked about each.",
  },
  needs_approval: {
    code: "branch_changed",
    cure: "Check what would leave, then approve to go on syncing.",
  },
  state_lost: {
    code: "folder_state_lost",
    cure: "Your files are safe. Share them, or join, again.",
  },
  failed: { code: "sync_failed", cure: "Syncing goes on by itself once that is cured." },
};

const REPLACED: Pick<Problem, "code" | "cure"> = {
  code: "folder_replaced",
  cure: "Check what would leave and be deleted, then approve to sync the folder that is there now.",
};

export const problemOfHalt = ({ code, message }: Mirrored.Halt): Problem => ({
  ...(message === FOLDER_REPLACED ? REPLACED : HALTS[code]),
  cause: message,
});

export function filesState(
  phase: Phase,
  halted: Mirrored.Halt | undefined,
  facts: FolderFacts,
): FilesState {
  if (phase.kind === "idle") return { kind: "stopped", keptBy: [], ...facts };
  if (phase.kind === "failed") return { ...phase, ...facts };
  if (phase.kind === "starting") return { kind: "starting", ...facts };
  if (!halted) return { kind: "syncing", ...facts };
  const isAsking = halted.code === "needs_approval" || halted.code === "emptied";
  return { kind: isAsking ? "needs_approval" : "halted", problem: problemOfHalt(halted), ...facts };
}
