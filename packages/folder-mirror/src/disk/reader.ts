import { digestOf, hashIn, hashOf } from "../digest.ts";
import type { Disk } from "./disk.ts";
import { hasExecutableBit, isSame, type FileEntry } from "./entries.ts";

const CACHE_BYTES = 64 << 20;

/** A file is no longer as it was planned for. Its step is dropped, and planned again. */
export class Moved extends Error {}

/** Reads files as a scan saw them. It lasts for one pass, in which most files are read once. */
export class Reader {
  readonly #disk: Disk;
  readonly #cache = new Map<FileEntry, Buffer>();
  #cachedBytes = 0;

  constructor(disk: Disk) {
    this.#disk = disk;
  }

  /** Bytes that match the entry's digest, which this sets if it is not known. Throws `Moved`. */
  async bytes(file: FileEntry): Promise<Buffer> {
    const cached = this.#cache.get(file);
    if (cached) return cached;
    const read = await this.#disk.read(file.absolute, file.size);
    if (!read || !isSame(file, read.stats) || read.bytes.length !== file.size) throw new Moved();
    const hash = await hashOf(read.bytes, this.#disk.pace);
    file.digest ??= digestOf(hash, hasExecutableBit(file));
    if (hashIn(file.digest) !== hash) {
      file.digest = undefined;
      throw new Moved();
    }
    if (this.#cachedBytes + file.size <= CACHE_BYTES) {
      this.#cache.set(file, read.bytes);
      this.#cachedBytes += file.size;
    }
    return read.bytes;
  }
}
