import { close, fdatasync, openSync, write, writeSync } from "node:fs";
import { mkdir, open, rename, stat, truncate, writeFile } from "node:fs/promises";
import type { FileHandle } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { promisify } from "node:util";
import { retryWhileBusy } from "./busy.ts";

/** All that the file store does to a disk. Nothing is durable until it has been synced. */
export interface Disk {
  /** Makes the folder and any missing parents, durably and for their owner alone. */
  makeDirectory(path: string): Promise<void>;
  /** Undefined if there is no such file. */
  size(path: string): Promise<number | undefined>;
  /** Makes an empty file for its owner alone, in place of any that is there. */
  create(path: string): Promise<void>;
  /** May give fewer bytes than asked for, and gives none at the end of the file. */
  read(path: string, position: number, length: number): Promise<Buffer>;
  /** Writes all of the bytes to a file that exists. */
  write(path: string, position: number, bytes: Buffer): Promise<void>;
  /** `write` and then `sync`, which every append needs, at the cost of opening the file once. */
  writeAndSync(path: string, position: number, bytes: Buffer): Promise<void>;
  truncate(path: string, size: number): Promise<void>;
  rename(from: string, to: string): Promise<void>;
  sync(path: string): Promise<void>;
  syncDirectory(path: string): Promise<void>;
}

/** Copying this much to the system's cache takes less time than handing it to another thread. */
const smallWriteBytes = 64 * 1024;

const writeInPool = promisify(write);
const syncInPool = promisify(fdatasync);

/** The real file system. */
export const systemDisk: Disk = {
  async makeDirectory(path) {
    const deepest = resolve(path);
    // A folder that is there already may have been left by an attempt that never synced it.
    const topmost = (await mkdir(deepest, { recursive: true, mode: 0o700 })) ?? deepest;
    for (let made = deepest; made.length >= topmost.length; made = dirname(made)) {
      await systemDisk.syncDirectory(dirname(made));
    }
  },
  async size(path) {
    try {
      return (await stat(path)).size;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
      throw error;
    }
  },
  create: (path) => writeFile(path, "", { mode: 0o600 }),
  read: (path, position, length) =>
    withFile(path, "r", async (file) => {
      const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
      return buffer.subarray(0, bytesRead);
    }),
  write: (path, position, bytes) => withFile(path, "r+", ({ fd }) => writeAll(fd, position, bytes)),
  async writeAndSync(path, position, bytes) {
    // Opened by name each time, so that a deleted log is noticed. That takes microseconds.
    const fd = openSync(path, "r+");
    try {
      await writeAll(fd, position, bytes);
      await syncInPool(fd);
    } finally {
      // The sync has already succeeded or failed, so there is no need to wait for the close.
      close(fd, () => undefined);
    }
  },
  truncate,
  rename: (from, to) => retryWhileBusy(() => rename(from, to)),
  sync: (path) => withFile(path, "r+", (file) => file.datasync()),
  async syncDirectory(path) {
    // Windows cannot sync a folder.
    if (process.platform !== "win32") await withFile(path, "r", (folder) => folder.sync());
  },
};

async function writeAll(fd: number, position: number, bytes: Buffer): Promise<void> {
  for (let done = 0; done < bytes.length;) {
    const rest = [bytes, done, bytes.length - done, position + done] as const;
    done +=
      bytes.length <= smallWriteBytes
        ? writeSync(fd, ...rest)
        : (await writeInPool(fd, ...rest)).bytesWritten;
  }
}

async function withFile<Result>(
  path: string,
  flags: string,
  use: (file: FileHandle) => Promise<Result>,
): Promise<Result> {
  const file = await open(path, flags);
  try {
    return await use(file);
  } finally {
    await file.close();
  }
}
