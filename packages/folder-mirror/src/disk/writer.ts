import { randomUUID } from "node:crypto";
import { basename, dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { codeOf, MirrorError } from "../errors.ts";
import { foldersAbove, isTemporaryName, temporaryName } from "../paths.ts";
import type { Disk } from "./disk.ts";
import { fileEntry, hasExecutableBit, isSame, isSettled, TICK_MS } from "./entries.ts";
import type { FileEntry } from "./entries.ts";
import { Moved, Reader } from "./reader.ts";

const BUSY_WAITS_MS = [20, 80, 300];

export interface Write {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly executable: boolean;
  /** The file that the plan found there, with its digest. */
  readonly replacing: FileEntry | undefined;
  readonly durable: boolean;
}

export interface WriterOptions {
  readonly disk: Disk;
  readonly root: string;
  /** A directory of ours for temporary files. */
  readonly scratch: string;
  /** Where the temporary file for `target` goes if `scratch` is on another disk. */
  readonly nearby: (target: string) => string;
  /** Runs just before a file changes, and can throw to prevent that. */
  readonly checkpoint?: () => void;
}

/** Changes files under one root atomically, and only if they are as planned. Throws `Moved`. */
export class Writer {
  readonly #options: WriterOptions;
  readonly #disk: Disk;
  #scratchIsFar = false;

  constructor(options: WriterOptions) {
    this.#options = options;
    this.#disk = options.disk;
  }

  /** Resolves to the new file, without its digest. */
  async write(write: Write): Promise<FileEntry> {
    const { root, scratch, nearby } = this.#options;
    const target = join(root, write.path);
    const name = temporaryName(randomUUID());
    this.#options.checkpoint?.();
    this.#makeFolders(write.path);
    if (!this.#scratchIsFar) {
      try {
        return await this.#writeThrough(join(scratch, name), target, write);
      } catch (error) {
        if (codeOf(error) !== "EXDEV") throw error;
        this.#scratchIsFar = true;
      }
    }
    // The note lets `clearScratch` find the temporary file after a crash.
    const temporary = join(nearby(target), name);
    const note = join(scratch, `${name}.where`);
    await this.#disk.write(note, [temporary]);
    try {
      return await this.#writeThrough(temporary, target, write);
    } finally {
      if (!this.#disk.lstat(temporary)) this.#disk.unlink(note);
    }
  }

  async remove(file: FileEntry): Promise<void> {
    await this.#ifUnchanged(file, () => this.#disk.unlink(file.absolute));
  }

  async #writeThrough(temporary: string, target: string, write: Write): Promise<FileEntry> {
    const { path, bytes, executable, replacing, durable } = write;
    // Dated a moment ago, so that even an immediate edit changes the time.
    const mtimeMs = Date.now() - 2 * TICK_MS;
    try {
      await this.#disk.write(temporary, bytes, {
        flag: "wx",
        mode: executable ? 0o777 : 0o666,
        exactMode: replacing && modeFor(replacing, executable),
        mtimeMs,
        durable,
      });
      if (replacing) await this.#ifUnchanged(replacing, () => this.#disk.rename(temporary, target));
      else this.#create(temporary, target);
    } finally {
      this.#disk.unlink(temporary);
    }
    const nowMs = Date.now();
    const stats = this.#disk.lstat(target);
    if (!stats) throw new Moved();
    const isOurs = Math.abs(stats.mtimeMs - mtimeMs) < 1 && stats.size === bytes.length;
    return fileEntry({ path, absolute: target }, stats, isOurs && isSettled(stats, nowMs));
  }

  /** A hard link fails if the name is taken, in any spelling, where a rename would overwrite. */
  #create(temporary: string, target: string): void {
    this.#options.checkpoint?.();
    try {
      this.#disk.link(temporary, target);
    } catch (error) {
      if (codeOf(error) === "EXDEV") throw error;
      const there = this.#disk.lstat(target);
      if (there && !there.isDirectory()) throw new Moved();
      if (there) this.#disk.rmdir(target);
      this.#disk.rename(temporary, target);
    }
  }

  /** Tries again for a moment while another program, such as a virus scanner, has the file open. */
  async #ifUnchanged(file: FileEntry, change: () => void): Promise<void> {
    for (let attempt = 0; ; attempt++) {
      if (!file.settled) await new Reader(this.#disk).bytes(file);
      this.#options.checkpoint?.();
      const isFolder = (path: string) =>
        this.#disk.lstat(join(this.#options.root, path))?.isDirectory();
      if (!foldersAbove(file.path).every(isFolder)) throw new Moved();
      const stats = this.#disk.lstat(file.absolute);
      if (!stats || !isSame(file, stats)) throw new Moved();
      try {
        change();
        return;
      } catch (error) {
        const waitMs = BUSY_WAITS_MS[attempt];
        if (!waitMs || !["EBUSY", "EPERM"].includes(codeOf(error) ?? "")) throw error;
        await setTimeout(waitMs);
      }
    }
  }

  /** Never makes the root, and never goes through a link. */
  #makeFolders(path: string): void {
    for (const folder of foldersAbove(path)) {
      const absolute = join(this.#options.root, folder);
      const stats = this.#disk.lstat(absolute);
      if (!stats) this.#disk.mkdir(absolute);
      else if (!stats.isDirectory()) {
        throw new MirrorError("obstructed", `${folder} is not a folder.`);
      }
    }
  }
}

/** The old file's permissions, so that one which only its owner could read stays so. */
function modeFor(old: FileEntry, executable: boolean): number {
  const mode = old.mode & 0o777;
  if (executable === hasExecutableBit(old)) return mode;
  return executable ? mode | 0o100 | ((mode & 0o044) >> 2) : mode & 0o666;
}

/** Removes the temporary files that a crash left, wherever they are. */
export async function clearScratch(disk: Disk, scratch: string, olderThanMs = 0): Promise<void> {
  for (const name of disk.list(scratch)) {
    const path = join(scratch, name);
    if (olderThanMs && (disk.lstat(path)?.ctimeMs ?? 0) > Date.now() - olderThanMs) continue;
    const noted = name.endsWith(".where") ? (await disk.read(path))?.bytes.toString() : undefined;
    if (noted && isTemporaryName(basename(noted))) disk.unlink(noted);
    disk.unlink(path);
  }
}

/** A place on the checkout's disk from which nothing is uploaded. */
export function besideCheckout(disk: Disk, checkout: string): string {
  const git = join(checkout, ".git");
  return disk.lstat(git)?.isDirectory() ? git : dirname(checkout);
}
