import type { StoredFile } from "../worktree/store.ts";

/** What becomes of one path. A missing side means that there is no file. */
export interface FileChange {
  path: string;
  before?: StoredFile;
  after?: StoredFile;
}

const byPath = (files: StoredFile[]) => new Map(files.map((file) => [file.path, file]));

export const isSameFile = (a?: StoredFile, b?: StoredFile): boolean =>
  a?.blob === b?.blob && a?.kind === b?.kind;

/** Deletions come first, so that a file can take the place of a folder, and the reverse. */
export function changesBetween(from: StoredFile[], to: StoredFile[]): FileChange[] {
  const [before, after] = [byPath(from), byPath(to)];
  const deleted = from.filter(({ path }) => !after.has(path));
  return [...deleted, ...to]
    .map(({ path }) => ({ path, before: before.get(path), after: after.get(path) }))
    .filter(({ before, after }) => !isSameFile(before, after));
}

export function withChanges(files: StoredFile[], changes: FileChange[]): StoredFile[] {
  const result = byPath(files);
  for (const { path, after } of changes) {
    if (after) result.set(path, after);
    else result.delete(path);
  }
  return [...result.values()];
}

/** The changes in `ours` to paths that `theirs` has changed differently. */
export function conflictsBetween(ours: FileChange[], theirs: FileChange[]): FileChange[] {
  const results = new Map(theirs.map(({ path, after }) => [path, after]));
  return ours.filter(
    ({ path, after }) => results.has(path) && !isSameFile(after, results.get(path)),
  );
}
