import { join } from "node:path";
import { lostError, readOnlyError } from "../errors.ts";
import { emptyState, takeBatch, type OutboxStore, type Transaction } from "../store.ts";
import { systemDisk, type Disk } from "./disk.ts";
import { Log } from "./log.ts";
import { installDraft, writeDraft } from "./rewrite.ts";

/** Options of `fileStore`. */
export interface FileStoreOptions {
  /** Holds `outbox.log`. It is made if it is missing. */
  directory: string;
  /** Delivered lines leave the file once they fill this much and half of it. Default: 256 KiB. */
  minCompactionBytes?: number | undefined;
  disk?: Disk | undefined;
}

/** Keeps records in an append-only, checksummed file. It takes no lock: the caller must. */
export function fileStore(options: FileStoreOptions): OutboxStore {
  const { directory, minCompactionBytes = 256 * 1024, disk = systemDisk } = options;
  const path = join(directory, "outbox.log");
  let current: Log | undefined;
  let isReadOnly = false;
  /** After a rename or its sync has failed, only another rename makes the name durable. */
  let isNameInDoubt = false;
  /** Halves when a copy does not fit on the disk. */
  let maxCopyBytes = Infinity;

  // Only `open` makes a log. One made later would number from 1 again.
  const logToWrite = async () => (current ??= await Log.open(disk, path, { mustExist: true }));
  const logToRead = async () =>
    isReadOnly ? (current ??= await Log.inspect(disk, path)) : logToWrite();

  /** Turns a missing log into a permanent error. Other disk errors may pass, and are retried. */
  async function rethrow(error: unknown): Promise<never> {
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw isMissing && (await disk.size(path)) === undefined ? lostError(path, error) : error;
  }

  async function compact(log: Log) {
    try {
      await writeDraft(disk, path, log.state, log.undelivered());
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (isNameInDoubt || (code !== "ENOSPC" && code !== "EDQUOT")) throw error;
      // The log itself still has room, and delivering is what will free more.
      maxCopyBytes = log.liveBytes / 2;
      return;
    }
    // Whichever file a failure leaves at the path, the next call opens it afresh.
    current = undefined;
    isNameInDoubt = true;
    await installDraft(disk, path);
    isNameInDoubt = false;
    maxCopyBytes = Infinity;
  }

  async function commit(transaction: Transaction) {
    if (isReadOnly) throw readOnlyError(path);
    if (isNameInDoubt) await compact(await logToWrite());
    const log = await logToWrite();
    await log.append(transaction);
    // Copying no more than is freed keeps the cost of draining a backlog linear.
    const isWorthIt = log.spentBytes >= Math.max(minCompactionBytes, log.liveBytes);
    if (isWorthIt && log.liveBytes <= maxCopyBytes) await compact(log);
    await logToWrite();
  }

  async function read(maxBytes: number, after?: number) {
    return takeBatch((await logToRead())?.undelivered(after) ?? [], maxBytes);
  }

  return {
    async open({ readOnly = false } = {}) {
      current = undefined;
      isReadOnly = readOnly;
      if (!readOnly) current = await Log.open(disk, path, { mustExist: false });
      return (await logToRead())?.state ?? emptyState;
    },

    commit: (transaction) => commit(transaction).catch(rethrow),
    read: (maxBytes, after) => read(maxBytes, after).catch(rethrow),

    close() {
      current = undefined;
      return Promise.resolve();
    },
  };
}
