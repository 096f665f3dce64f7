import * as fs from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { isMissing } from "../errors.ts";
import { Pace } from "../pace.ts";

/** Up to this size, a read or a write is too short to be worth another thread. */
export const SMALL_BYTES = 1 << 20;

const { O_APPEND, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_WRONLY } = fs.constants;
const MAY_BE_MISSING = { throwIfNoEntry: false } as const;
const read = promisify(fs.read);
const write = promisify(fs.write);
const fsync = promisify(fs.fsync);

type Data = Uint8Array | Iterable<string | Uint8Array>;

export interface WriteOptions {
  /** `append` needs the file to exist. Default: `w`. */
  readonly flag?: "w" | "wx" | "a" | "append";
  /** Before the umask. Default: for the user alone. */
  readonly mode?: number;
  /** Whatever the umask. */
  readonly exactMode?: number | undefined;
  readonly mtimeMs?: number;
  /** Whether to wait until the bytes would survive a power cut. */
  readonly durable?: boolean;
}

/** Every disk operation of the package, so that a test can fail any one of them. */
export class Disk {
  readonly pace = new Pace();
  readonly #intercept: ((operation: string, path: string) => void) | undefined;

  constructor(intercept?: (operation: string, path: string) => void) {
    this.#intercept = intercept;
  }

  /** Does not follow a link. Undefined if there is nothing at `path`. */
  lstat(path: string): fs.Stats | undefined {
    this.#intercept?.("lstat", path);
    try {
      return fs.lstatSync(path, MAY_BE_MISSING);
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw error;
    }
  }

  /** Undefined unless `path` is a directory, or a link to one. */
  statDirectory(path: string): fs.Stats | undefined {
    const stats = this.lstat(path);
    const target = stats?.isSymbolicLink() ? fs.statSync(path, MAY_BE_MISSING) : stats;
    return target?.isDirectory() ? target : undefined;
  }

  /** Empty if the directory is missing. */
  list(path: string): string[] {
    this.#intercept?.("list", path);
    try {
      return fs.readdirSync(path);
    } catch (error) {
      if (isMissing(error)) return [];
      throw error;
    }
  }

  mkdir(path: string, options?: fs.MakeDirectoryOptions): void {
    this.#intercept?.("mkdir", path);
    fs.mkdirSync(path, options);
  }

  makePrivateDirectory(path: string): void {
    this.mkdir(path, { recursive: true, mode: 0o700 });
  }

  rmdir(path: string): void {
    this.#intercept?.("rmdir", path);
    fs.rmdirSync(path);
  }

  rename(from: string, to: string): void {
    this.#intercept?.("rename", to);
    fs.renameSync(from, to);
  }

  link(from: string, to: string): void {
    this.#intercept?.("link", to);
    fs.linkSync(from, to);
  }

  /** Does nothing if the file is missing. */
  unlink(path: string): void {
    this.#intercept?.("unlink", path);
    try {
      fs.unlinkSync(path);
    } catch (error) {
      if (!isMissing(error)) throw error;
    }
  }

  /** The bytes of a file, never through a link, and its `stats` after the read. */
  async read(
    path: string,
    limit = Infinity,
  ): Promise<{ bytes: Buffer; stats: fs.Stats } | undefined> {
    this.#intercept?.("read", path);
    let file;
    try {
      file = fs.openSync(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw error;
    }
    try {
      const { size, blocks } = fs.fstatSync(file);
      const bytes = Buffer.allocUnsafe(Math.min(size, limit));
      // A file with no blocks may have to come from a cloud first.
      const isQuick = bytes.length <= SMALL_BYTES && blocks > 0;
      let filled = 0;
      while (filled < bytes.length) {
        const wanted = Math.min(bytes.length - filled, 1 << 30);
        const count = isQuick
          ? fs.readSync(file, bytes, filled, wanted, filled)
          : (await read(file, bytes, filled, wanted, filled)).bytesRead;
        if (count === 0) break;
        filled += count;
      }
      return { bytes: bytes.subarray(0, filled), stats: fs.fstatSync(file) };
    } finally {
      fs.closeSync(file);
    }
  }

  async write(path: string, data: Data, options: WriteOptions = {}): Promise<void> {
    const { flag = "w", mode = 0o600, exactMode, mtimeMs, durable } = options;
    this.#intercept?.("open", path);
    const file = fs.openSync(path, flag === "append" ? O_WRONLY | O_APPEND : flag, mode);
    try {
      for (const part of data instanceof Uint8Array ? [data] : data) {
        this.#intercept?.("write", path);
        const bytes = typeof part === "string" ? Buffer.from(part) : part;
        for (let done = 0; done < bytes.length;) {
          const wanted = Math.min(bytes.length - done, 1 << 30);
          done +=
            wanted <= SMALL_BYTES
              ? fs.writeSync(file, bytes, done)
              : (await write(file, bytes, done, wanted)).bytesWritten;
        }
        if (this.pace.due) await this.pace.rest();
      }
      if (exactMode !== undefined) ifSupported(() => fs.fchmodSync(file, exactMode));
      if (mtimeMs) ifSupported(() => fs.futimesSync(file, mtimeMs / 1000, mtimeMs / 1000));
      if (durable) {
        this.#intercept?.("sync", path);
        await fsync(file);
      }
    } finally {
      fs.closeSync(file);
    }
  }

  /** Replaces one of our own files, so that a reader sees all of the old one or all of the new. */
  async replace(path: string, data: Data, { durable = true } = {}): Promise<void> {
    await this.write(`${path}.new`, data, { durable });
    this.rename(`${path}.new`, path);
    if (!durable || process.platform === "win32") return;
    this.#intercept?.("sync", dirname(path));
    const directory = fs.openSync(dirname(path), "r");
    try {
      await fsync(directory);
    } finally {
      fs.closeSync(directory);
    }
  }
}

/** Some file systems have no modes, or no way to set a time. */
function ifSupported(action: () => void): void {
  try {
    action();
  } catch {
    // The bytes are what matters.
  }
}
