import type { Stats } from "node:fs";
import type { Digest } from "../digest.ts";

/** A file as a scan saw it. A file that changes gets a new entry. */
export interface FileEntry {
  readonly kind: "file";
  readonly path: string;
  readonly absolute: string;
  readonly size: number;
  readonly mtimeMs: number;
  readonly ctimeMs: number;
  readonly birthtimeMs: number;
  readonly ino: number;
  readonly mode: number;
  /** Whether a later write is sure to change the times. If not, equal times do not mean equal bytes. */
  readonly settled: boolean;
  /** Known once the file has been read. */
  digest: Digest | undefined;
}

export interface FolderEntry {
  readonly kind: "folder";
  readonly path: string;
  readonly absolute: string;
  readonly children: Map<string, Entry>;
  /** Its size, times and inode when it was last listed, if a change is sure to alter them. */
  listed: string | undefined;
  identity: string | undefined;
}

/** Something that is never copied or replaced, and hides whatever is below it. */
export interface Obstacle {
  readonly kind: "link" | "placeholder" | "unreadable" | "skipped";
  readonly path: string;
  readonly absolute: string;
}

export type Entry = FileEntry | FolderEntry | Obstacle;

type Times = Pick<Stats, "size" | "mtimeMs" | "ctimeMs" | "ino">;

/** Longer than the tick of any file system that keeps fractions of a second. */
export const TICK_MS = 50;
/** FAT keeps even seconds. */
const COARSE_TICK_MS = 2_500;

/** `nowMs` is a time from before `stats` were taken. */
export function isSettled({ mtimeMs }: Times, nowMs: number): boolean {
  const tickMs = mtimeMs % 1000 === 0 ? COARSE_TICK_MS : TICK_MS;
  return mtimeMs < nowMs - tickMs || mtimeMs > Date.now() + COARSE_TICK_MS;
}

export const isSame = (a: Times, b: Times) =>
  a.mtimeMs === b.mtimeMs && a.ctimeMs === b.ctimeMs && a.size === b.size && a.ino === b.ino;

export const stampOf = ({ size, mtimeMs, ctimeMs, ino }: Times) =>
  `${size} ${Math.round(mtimeMs * 1000)} ${Math.round(ctimeMs * 1000)} ${ino}`;

/** A stamp that may be saved, to spare a read after a restart. */
export const trustedStamp = (file: FileEntry | undefined) =>
  file?.settled ? stampOf(file) : undefined;

/** Identifies a file, also after a rename or an edit in place. */
export const identityOf = ({ ino, birthtimeMs }: Pick<Stats, "ino" | "birthtimeMs">) =>
  `${ino} ${birthtimeMs}`;

export const hasExecutableBit = ({ mode }: { mode: number }) => (mode & 0o100) !== 0;

export function fileEntry(
  { path, absolute }: { path: string; absolute: string },
  stats: Stats,
  settled: boolean,
): FileEntry {
  const { size, mtimeMs, ctimeMs, birthtimeMs, ino, mode } = stats;
  const kind = "file";
  const digest = undefined;
  return { kind, path, absolute, size, mtimeMs, ctimeMs, birthtimeMs, ino, mode, settled, digest };
}

export function folderEntry({ path, absolute }: { path: string; absolute: string }): FolderEntry {
  const children = new Map<string, Entry>();
  return { kind: "folder", path, absolute, children, listed: undefined, identity: undefined };
}
