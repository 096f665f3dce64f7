import { dirname } from "node:path";
import type { OutboxRecord, StoredState, Transaction } from "../store.ts";
import type { Disk } from "./disk.ts";
import { damaged, decodeEntry, encodeEntry, header } from "./format.ts";
import { readLines } from "./lines.ts";
import { replay } from "./replay.ts";
import { rewrite } from "./rewrite.ts";

/** One append-only file. Memory holds two positions in it, and none of its records. */
export class Log {
  readonly #disk: Disk;
  readonly #path: string;
  #state: StoredState;
  /** Where the last commit ends. */
  #size: number;
  /** No undelivered record lies before this. */
  #head = header.length;
  /** Whether a failed append may have left bytes after `#size`. */
  #hasDebris = false;

  static async open(disk: Disk, path: string): Promise<Log> {
    const fileSize = await disk.size(path);
    if (fileSize === undefined) {
      await disk.makeDirectory(dirname(path));
      await rewrite(disk, path, { nextSequence: 1, acknowledged: 0, progress: undefined }, []);
      return Log.open(disk, path);
    }

    const { state, committedSize } = await replay(disk, path, fileSize);
    if (committedSize < fileSize) await disk.truncate(path, committedSize);
    // A process that was killed before its sync leaves records that can be read but are not durable.
    await disk.sync(path);
    await disk.syncDirectory(dirname(path));
    const log = new Log(disk, path, state, committedSize);
    await log.#skipDelivered();
    return log;
  }

  private constructor(disk: Disk, path: string, state: StoredState, size: number) {
    this.#disk = disk;
    this.#path = path;
    this.#state = state;
    this.#size = size;
  }

  get state(): StoredState {
    return this.#state;
  }

  get spentBytes(): number {
    return this.#head;
  }

  get liveBytes(): number {
    return this.#size - this.#head;
  }

  async append({ records, acknowledged, progress }: Transaction): Promise<void> {
    const before = this.#state;
    const fresh = records.filter(({ sequence }) => sequence >= before.nextSequence);
    const nextSequence = before.nextSequence + fresh.length;
    if (Math.max(acknowledged, fresh.at(-1)?.sequence ?? 0) >= nextSequence) {
      // The caller knows of records that this file does not: it has been replaced.
      throw damaged(this.#path, this.#size);
    }
    const body = Buffer.concat(fresh.map(encodeEntry));
    const commit = encodeEntry({ recordBytes: body.length, nextSequence, acknowledged, progress });

    await this.#writeDurably(Buffer.concat([body, commit]));
    this.#state = { nextSequence, acknowledged, progress: progress ?? before.progress };
    if (acknowledged > before.acknowledged || acknowledged === nextSequence - 1) {
      await this.#skipDelivered();
    }
  }

  async *undelivered(): AsyncGenerator<OutboxRecord & { position: number }> {
    const range = { start: this.#head, end: this.#size };
    let position = range.start;
    for await (const line of readLines(this.#disk, this.#path, range)) {
      const entry = decodeEntry(line.bytes);
      if (!entry) break;
      if ("sequence" in entry && entry.sequence > this.#state.acknowledged) {
        yield { ...entry, position };
      }
      position = line.end;
    }
    if (position < range.end) throw damaged(this.#path, position);
  }

  async #writeDurably(bytes: Buffer): Promise<void> {
    // After a failed sync, what can be read back proves nothing. It is cut off and written again.
    if (this.#hasDebris) {
      await this.#disk.truncate(this.#path, this.#size);
      await this.#disk.sync(this.#path);
    }
    this.#hasDebris = true;
    await this.#disk.write(this.#path, this.#size, bytes);
    await this.#disk.sync(this.#path);
    this.#hasDebris = false;
    this.#size += bytes.length;
  }

  async #skipDelivered(): Promise<void> {
    if (this.#state.acknowledged === this.#state.nextSequence - 1) this.#head = this.#size;
    for await (const { position } of this.undelivered()) {
      this.#head = position;
      return;
    }
  }
}
