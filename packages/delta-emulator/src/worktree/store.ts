import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "../storage/files.ts";
import { Ledger } from "../storage/ledger.ts";

export interface StoredFile {
  path: string;
  kind: "file" | "executable" | "link";
  /** The hash of its content; for a link, of its target. */
  blob: string;
}

/** One version of a worktree on the server. Each upload is a commit, so older ones remain. */
export interface Snapshot {
  remote: string;
  /** The Git commit that the first upload started from. */
  head: string | null;
  /** The computer that made the first upload. */
  home?: string;
  files: StoredFile[];
}

/** A reference gains `#t=…` when it is attached. Both forms name the same worktree. */
export const worktreeIdOf = (reference: string): string => reference.replace(/#.*/, "");

export const timelineOf = (id: string): string => id.slice(0, 8);

export const attachedReference = (id: string): string => `${id}#t=${timelineOf(id)}`;

export const snapshotLedger = (server: string, reference: string): Ledger<Snapshot> =>
  new Ledger(join(server, "worktrees", worktreeIdOf(reference)));

export const blobOf = (content: Buffer): string =>
  createHash("sha256").update(content).digest("hex");

export function writeBlob(server: string, content: Buffer): string {
  const blob = blobOf(content);
  const path = join(server, "blobs", blob);
  if (!existsSync(path)) replaceFile(path, content);
  return blob;
}

export const readBlob = (server: string, blob: string): Buffer =>
  readFileSync(join(server, "blobs", blob));
