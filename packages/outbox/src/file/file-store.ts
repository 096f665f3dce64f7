import { join } from "node:path";
import { sizeOf, type OutboxRecord, type OutboxStore } from "../store.ts";
import { systemDisk, type Disk } from "./disk.ts";
import { Log } from "./log.ts";
import { rewrite } from "./rewrite.ts";

export interface FileStoreOptions {
  /** Holds `outbox.log`. It is made if it is missing. */
  directory: string;
  disk?: Disk | undefined;
}

const minCompactionBytes = 256 * 1024;

/** Keeps records in an append-only, checksummed file. It takes no lock: the caller must. */
export function fileStore({ directory, disk = systemDisk }: FileStoreOptions): OutboxStore {
  const path = join(directory, "outbox.log");
  let current: Log | undefined;
  const currentLog = async () => (current ??= await Log.open(disk, path));

  return {
    async open() {
      return (await currentLog()).state;
    },

    async commit(transaction) {
      const log = await currentLog();
      await log.append(transaction);
      // Copying no more than is freed keeps the cost of draining a backlog linear.
      if (log.spentBytes < Math.max(minCompactionBytes, log.liveBytes)) return;
      // Whichever file a failure leaves at the path, the next call opens it afresh.
      current = undefined;
      await rewrite(disk, path, log.state, log.undelivered());
      await currentLog();
    },

    async read(maxBytes) {
      const batch: OutboxRecord[] = [];
      let bytes = 0;
      for await (const { sequence, line } of (await currentLog()).undelivered()) {
        bytes += sizeOf({ sequence, line });
        if (bytes > maxBytes && batch.length > 0) break;
        batch.push({ sequence, line });
      }
      return batch;
    },

    close() {
      current = undefined;
      return Promise.resolve();
    },
  };
}
