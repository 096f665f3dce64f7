import { randomBytes } from "node:crypto";
import { dirname, join } from "node:path";
import * as z from "zod/mini";
import type { Side, Version, Versions, VersionsOptions } from "./api.ts";
import { hashOf } from "./digest.ts";
import { Disk } from "./disk/disk.ts";
import { fileEntry, hasExecutableBit } from "./disk/entries.ts";
import { Moved, Reader } from "./disk/reader.ts";
import { clearScratch, Writer } from "./disk/writer.ts";
import { codeOf, MirrorError } from "./errors.ts";
import { foldersAbove, isForbidden } from "./paths.ts";
import { damagedError, parseStored, serialize } from "./state/format.ts";

const DAY_MS = 86_400_000;
const LARGE_BYTES = 1_000_000;
const HEADER_BYTES = 32_768;
/** The time in base 36, a count within that millisecond, and a random part. */
const ID = /^[\da-z]{9}-[\da-z]{9}$/;

const headerSchema = z.object({
  path: z.string().check(z.refine((path) => !isForbidden(path))),
  at: z.number(),
  size: z.number(),
  side: z.enum(["folder", "checkout"]),
  executable: z.boolean(),
  hash: z.string(),
});

export interface Replaced {
  readonly path: string;
  readonly side: Side;
  readonly bytes: Uint8Array;
  readonly executable: boolean;
}

/** One file for each version, a line of JSON and then the bytes, so that processes need no lock. */
export class VersionStore implements Versions {
  readonly #disk: Disk;
  readonly #directory: string;
  readonly #keepMs: number;
  readonly #maxBytes: number;
  #last = { at: 0, count: 0 };
  #bytesSincePruning = 0;

  constructor(options: VersionsOptions, disk: Disk) {
    const { versionsDirectory, keepVersionsDays = 30, maxVersionsBytes = 1e9 } = options;
    for (const [name, value] of Object.entries({ keepVersionsDays, maxVersionsBytes })) {
      if (!(value > 0)) throw new RangeError(`${name} must be above 0; got ${value}`);
    }
    this.#disk = disk;
    this.#directory = versionsDirectory;
    this.#keepMs = keepVersionsDays * DAY_MS;
    this.#maxBytes = maxVersionsBytes;
  }

  /** Whether enough was added that the store may be well over its size. */
  get hasGrown(): boolean {
    return this.#bytesSincePruning > this.#maxBytes / 20;
  }

  /** Resolves to the version's id, once it would survive a power cut. */
  async keep({ path, side, bytes, executable }: Replaced): Promise<string> {
    const at = Date.now();
    this.#last = { at, count: at === this.#last.at ? this.#last.count + 1 : 0 };
    const count = this.#last.count.toString(36).padStart(3, "0");
    const id = `${at.toString(36).padStart(9, "0")}-${count}${randomBytes(3).toString("hex")}`;
    const hash = await hashOf(bytes, this.#disk.pace);
    const header = serialize({ path, at, size: bytes.length, side, executable, hash });
    this.#disk.makePrivateDirectory(this.#directory);
    await this.#disk.replace(join(this.#directory, id), [header, bytes]);
    this.#bytesSincePruning += header.length + bytes.length;
    return id;
  }

  async list(): Promise<Version[]> {
    const versions = [];
    for (const id of this.#ids().reverse()) {
      if (this.#disk.pace.due) await this.#disk.pace.rest();
      try {
        versions.push((await this.#open(id, HEADER_BYTES)).version);
      } catch (error) {
        // One that is damaged, or was pruned meanwhile, must not hide the others.
        if (!["damaged", "unknown_version"].includes(codeOf(error) ?? "")) throw error;
      }
    }
    return versions;
  }

  async read(id: string): Promise<Uint8Array> {
    return (await this.#openWhole(id)).bytes;
  }

  async restore(id: string, folder: string): Promise<Version> {
    const { version, bytes, executable } = await this.#openWhole(id);
    const { path } = version;
    if (!this.#disk.statDirectory(folder)) {
      throw new MirrorError("vanished", `${folder} is not there.`);
    }
    const scratch = join(this.#directory, "scratch");
    this.#disk.makePrivateDirectory(scratch);
    await clearScratch(this.#disk, scratch, 60_000);
    const writer = new Writer({ disk: this.#disk, root: folder, scratch, nearby: dirname });
    try {
      const replacing = await this.#keepCurrent(folder, path);
      await writer.write({ path, bytes, executable, replacing, durable: true });
    } catch (error) {
      if (!(error instanceof Moved)) throw error;
      throw new MirrorError("obstructed", `${path} changed while it was being restored.`);
    }
    return version;
  }

  /** Removes what is too old, and then what is over the size. */
  async prune(): Promise<void> {
    const disk = this.#disk;
    const isOld = (id: string) => Number.parseInt(id, 36) < Date.now() - this.#keepMs;
    const files: { id: string; size: number; rank: number }[] = [];
    await disk.pace.each(disk.list(this.#directory).sort(), (id) => {
      const path = join(this.#directory, id);
      if (id.endsWith(".new") && Number.parseInt(id, 36) < Date.now() - DAY_MS) disk.unlink(path);
      if (!ID.test(id)) return;
      const size = disk.lstat(path)?.size ?? 0;
      files.push({ id, size, rank: isOld(id) ? 0 : size > LARGE_BYTES ? 1 : 2 });
    });
    let total = files.reduce((sum, { size }) => sum + size, 0);
    for (const { id, size, rank } of files.sort((a, b) => a.rank - b.rank)) {
      if (rank > 0 && total <= this.#maxBytes) break;
      if (disk.pace.due) await disk.pace.rest();
      const refusal = await this.#open(id, HEADER_BYTES).then(() => undefined, codeOf);
      if (refusal !== "newer_format") disk.unlink(join(this.#directory, id));
      total -= size;
    }
    this.#bytesSincePruning = 0;
  }

  #ids(): string[] {
    const names = this.#disk.list(this.#directory);
    return names.filter((name) => ID.test(name)).sort();
  }

  async #keepCurrent(folder: string, path: string) {
    const absolute = join(folder, path);
    const stats = this.#disk.lstat(absolute);
    const isLink = (above: string) => this.#disk.lstat(join(folder, above))?.isSymbolicLink();
    if (stats?.isFile() === false || foldersAbove(path).some(isLink)) {
      throw new MirrorError("obstructed", `A folder or a link is in the way of ${path}.`);
    }
    if (!stats) return undefined;
    const file = fileEntry({ path, absolute }, stats, false);
    const bytes = await new Reader(this.#disk).bytes(file);
    await this.keep({ path, side: "folder", bytes, executable: hasExecutableBit(file) });
    return file;
  }

  async #open(id: string, limit?: number) {
    const source = join(this.#directory, id);
    const file = ID.test(id) ? await this.#disk.read(source, limit) : undefined;
    if (!file) throw new MirrorError("unknown_version", `There is no version ${id}.`);
    const start = file.bytes.indexOf(10) + 1;
    const header = parseStored(file.bytes.toString("utf8", 0, start), headerSchema, source);
    const { executable, hash, ...facts } = header;
    return { version: { id, ...facts }, executable, hash, bytes: file.bytes.subarray(start) };
  }

  async #openWhole(id: string) {
    const opened = await this.#open(id);
    if ((await hashOf(opened.bytes, this.#disk.pace)) === opened.hash) return opened;
    throw damagedError(join(this.#directory, id));
  }
}

/** The versions of one folder. Creates nothing until one is restored. */
export const openVersions = (options: VersionsOptions): Versions =>
  new VersionStore(options, new Disk());
