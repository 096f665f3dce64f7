import { dirname } from "node:path";
import { lostError } from "../errors.ts";
import { advance, emptyState } from "../store.ts";
import type { OutboxRecord, StoredState, Transaction } from "../store.ts";
import type { Disk } from "./disk.ts";
import { damaged, decodeEntry, encodeEntries, header } from "./format.ts";
import { readChunks, readLines } from "./lines.ts";
import { replay } from "./replay.ts";
import { installDraft, writeDraft } from "./rewrite.ts";

/** One append-only file. Memory holds a few positions in it, and none of its records. */
export class Log {
  readonly #disk: Disk;
  readonly #path: string;
  #state: StoredState;
  /** Where the last commit ends. */
  #size: number;
  /** No undelivered record lies before this. */
  #head = header.length;
  /** The last record that was read, so that reading on from it does not start again at the head. */
  #bookmark = { sequence: 0, position: 0 };
  /** Whether a failed append may have left bytes after `#size`. */
  #hasDebris = false;

  /** Makes the log if it is missing, unless it `mustExist`. */
  static async open(disk: Disk, path: string, { mustExist }: { mustExist: boolean }): Promise<Log> {
    const fileSize = await disk.size(path);
    if (fileSize === undefined) {
      if (mustExist) throw lostError(path);
      await disk.makeDirectory(dirname(path));
      await writeDraft(disk, path, emptyState, []);
      await installDraft(disk, path);
      return Log.open(disk, path, { mustExist: true });
    }

    const { state, lastStart, committedSize } = await replay(disk, path, fileSize);
    if (committedSize < fileSize) await disk.truncate(path, committedSize);
    // A kill or a failed sync leaves a last transaction that can be read but is not durable, and
    // that another sync may pass over unless it is written again. The first was durable when named.
    let position = lastStart === header.length ? committedSize : lastStart;
    for await (const chunk of readChunks(disk, path, { start: position, end: committedSize })) {
      await disk.write(path, position, chunk);
      position += chunk.length;
    }
    await disk.sync(path);
    await disk.syncDirectory(dirname(path));
    const log = new Log(disk, path, state, committedSize);
    await log.#skipDelivered();
    return log;
  }

  /** Opens a log only to read it. Undefined if there is none. */
  static async inspect(disk: Disk, path: string): Promise<Log | undefined> {
    const fileSize = await disk.size(path);
    if (fileSize === undefined) return undefined;
    try {
      const { state, committedSize } = await replay(disk, path, fileSize);
      return new Log(disk, path, state, committedSize);
    } catch (error) {
      if ((await disk.size(path)) === fileSize) throw error;
      // Its writer may have compacted it meanwhile.
      return Log.inspect(disk, path);
    }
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

  async append(transaction: Transaction): Promise<void> {
    const before = this.#state;
    const next = advance(before, transaction);
    if (!next) throw damaged(this.#path, this.#size);
    const { nextSequence, acknowledged } = next.state;
    const { progress } = transaction;
    const body = encodeEntries(next.fresh);
    const commit = encodeEntries([
      { recordBytes: body.length, nextSequence, acknowledged, progress },
    ]);

    await this.#writeDurably(Buffer.concat([body, commit]));
    this.#state = next.state;
    if (acknowledged > before.acknowledged || acknowledged === nextSequence - 1) {
      await this.#skipDelivered();
    }
  }

  async *undelivered(after = 0): AsyncGenerator<OutboxRecord & { position: number }> {
    const first = Math.max(after, this.#state.acknowledged) + 1;
    const known = this.#bookmark.sequence <= first ? this.#bookmark.position : 0;
    const range = { start: Math.max(this.#head, known), end: this.#size };
    let position = range.start;
    for await (const lines of readLines(this.#disk, this.#path, range)) {
      for (const { bytes, end } of lines) {
        const entry = decodeEntry(bytes);
        if (!entry) throw damaged(this.#path, position);
        if ("sequence" in entry && entry.sequence >= first) {
          this.#bookmark = { sequence: entry.sequence, position };
          yield { sequence: entry.sequence, line: entry.line, position };
        }
        position = end;
      }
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
    await this.#disk.writeAndSync(this.#path, this.#size, bytes);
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
