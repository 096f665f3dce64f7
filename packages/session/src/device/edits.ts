import { existsSync } from "node:fs";
import { join, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod/mini";
import { explain, refusal } from "../problems.ts";
import { acquireLock } from "./lock.ts";
import type { Scope } from "./scopes.ts";
import { readStored, stored, writeStored } from "./stored.ts";

/** Beyond this many, the oldest are forgotten. */
export const MAX_EDITS = 5000;

const editSchema = z.object({
  /** Absolute, with links resolved. */
  path: z.string(),
  /** The binding that recorded it, and the thread that it had then. */
  externalId: z.uuid(),
  threadId: z.string(),
  atMs: z.number(),
});

const fileSchema = stored({
  /** Where each scope's folder was when the paths were saved, by the scope's key. */
  scopes: z.array(z.tuple([z.string(), z.string()])),
  /** Oldest first. */
  edits: z.array(editSchema),
});

/** The latest change that one thread made to one file. */
export type Edit = z.infer<typeof editSchema>;
export type Revision = (edits: Edit[]) => Edit[];
type Saved = z.infer<typeof fileSchema>;
type Place = Pick<Scope, "key" | "directory">;

const isAtOrBelow = (path: string, top: string) =>
  path.startsWith(top) && (path.length === top.length || path[top.length] === sep);

export const adding =
  (added: Edit[]): Revision =>
  (edits) => [...edits, ...added];

export const moving =
  (from: string, to: string): Revision =>
  (edits) =>
    edits.map((edit) =>
      isAtOrBelow(edit.path, from) ? { ...edit, path: to + edit.path.slice(from.length) } : edit,
    );

/** Some programs save by deleting a file and creating it again. That counts as the same file. */
export const forgetting =
  (top: string): Revision =>
  (edits) =>
    edits.filter(({ path }) => !isAtOrBelow(path, top) || existsSync(path));

function latestOf(edits: Edit[]): Edit[] {
  const latest = new Map<string, Edit>();
  for (const edit of edits) {
    const key = `${edit.threadId} ${edit.path}`;
    latest.delete(key);
    latest.set(key, edit);
  }
  return [...latest.values()].slice(-MAX_EDITS);
}

/** Updates the saved paths if the scope's folder has moved. */
function inPlace(saved: Saved, { key, directory }: Place): Saved {
  if (directory === undefined) return saved;
  const scopes = new Map(saved.scopes);
  const edits = moving(scopes.get(key) ?? directory, directory)(saved.edits);
  return { ...saved, edits, scopes: [...scopes.set(key, directory)] };
}

const fileIn = (stateDirectory: string) => join(stateDirectory, "edits", "edits.json");

async function read(stateDirectory: string): Promise<Saved> {
  const saved = await readStored(fileSchema, fileIn(stateDirectory)).catch((error: unknown) => {
    const { code, cause } = explain(error);
    if (code !== "state_damaged") throw error;
    throw refusal(code, cause, "Delete that file to start the list of changed files anew.");
  });
  return saved ?? { version: 1, scopes: [], edits: [] };
}

/** Which of this device's threads changed which files, oldest first. */
export const readEdits = async (stateDirectory: string, place: Place): Promise<Edit[]> =>
  inPlace(await read(stateDirectory), place).edits;

/** Applies revisions in one write, under a lock. If they change nothing, nothing is written. */
export async function reviseEdits(stateDirectory: string, place: Place, revisions: Revision[]) {
  async function revised() {
    const before = inPlace(await read(stateDirectory), place);
    const edits = latestOf(revisions.reduce((all, revise) => revise(all), before.edits));
    return isDeepStrictEqual(edits, before.edits) ? undefined : { ...before, edits };
  }
  if (!(await revised())) return;
  const lock = join(stateDirectory, "edits", "lock");
  const unlock = await acquireLock(lock, new AbortController().signal);
  try {
    const next = await revised();
    if (next) await writeStored(fileIn(stateDirectory), next);
  } finally {
    await unlock();
  }
}
