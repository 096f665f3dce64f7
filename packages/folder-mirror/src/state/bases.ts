import { join } from "node:path";
import { HASH_LENGTH, hashIn, hashOf, type Digest } from "../digest.ts";
import type { Disk } from "../disk/disk.ts";
import { isMergeable } from "../plan/merge.ts";

/**
 * The bytes of agreed text files, which neither side has once both have changed them. A record is
 * a NUL, a hash and the text, in one of 64 files. Losing one turns a merge into a conflict and
 * costs nothing else, so they are not synced to disk.
 */
export class Bases {
  readonly #disk: Disk;
  readonly #directory: string;
  readonly #unsaved = new Map<string, Uint8Array[]>();
  #unsavedBytes = 0;

  constructor(disk: Disk, stateDirectory: string) {
    this.#disk = disk;
    // The folder's name includes the version of the format.
    this.#directory = join(stateDirectory, "bases-1");
  }

  add(digest: Digest, bytes: Uint8Array): void {
    if (!isMergeable(bytes)) return;
    const file = this.#fileOf(digest);
    const parts = this.#unsaved.get(file) ?? [];
    parts.push(Buffer.from(`\0${hashIn(digest)}`), bytes);
    this.#unsaved.set(file, parts);
    this.#unsavedBytes += bytes.length;
  }

  /** Keeps a long run of `add` from filling the memory. */
  async saveIfLarge(): Promise<void> {
    if (this.#unsavedBytes > 8 << 20) await this.save();
  }

  async save(): Promise<void> {
    if (this.#unsaved.size > 0 && !this.#disk.lstat(this.#directory)) {
      this.#disk.mkdir(this.#directory, { mode: 0o700 });
    }
    for (const [file, parts] of this.#unsaved) {
      await this.#disk.write(file, Buffer.concat(parts), { flag: "a" });
      this.#unsaved.delete(file);
    }
    this.#unsavedBytes = 0;
  }

  async get(digest: Digest | null): Promise<Buffer | undefined> {
    if (digest === null) return undefined;
    for (const { hash, text } of await this.#records(this.#fileOf(digest))) {
      if (hash === hashIn(digest) && hash === (await hashOf(text, this.#disk.pace))) return text;
    }
    return undefined;
  }

  size(): number {
    return this.#files().reduce((sum, file) => sum + (this.#disk.lstat(file)?.size ?? 0), 0);
  }

  /** Drops every text whose hash is not wanted. */
  async keepOnly(wanted: ReadonlySet<string>): Promise<void> {
    for (const file of this.#files()) {
      const kept = new Map<string, Buffer>();
      for (const { hash, text } of await this.#records(file)) {
        // A record that a crash tore is shorter than the whole one.
        if (wanted.has(hash) && text.length >= (kept.get(hash)?.length ?? 0)) kept.set(hash, text);
      }
      const parts = [...kept].flatMap(([hash, text]) => [Buffer.from(`\0${hash}`), text]);
      await this.#disk.replace(file, Buffer.concat(parts), { durable: false });
    }
  }

  #fileOf = (digest: Digest) => join(this.#directory, digest.charCodeAt(0).toString(16));

  #files(): string[] {
    const names = this.#disk.list(this.#directory).filter((name) => !name.includes("."));
    return names.map((name) => join(this.#directory, name));
  }

  async #records(file: string): Promise<{ hash: string; text: Buffer }[]> {
    const bytes = (await this.#disk.read(file))?.bytes ?? Buffer.alloc(0);
    const records = [];
    for (let start = bytes.indexOf(0); start >= 0;) {
      const end = bytes.indexOf(0, start + 1);
      const record = bytes.subarray(start + 1, end < 0 ? bytes.length : end);
      const hash = record.toString("latin1", 0, HASH_LENGTH);
      records.push({ hash, text: record.subarray(HASH_LENGTH) });
      start = end;
    }
    return records;
  }
}
