import { join } from "node:path";
import { damagedError, readOnlyError } from "../errors.ts";
import { systemDisk, type Disk } from "../file/disk.ts";
import { emptyState, takeBatch, type OutboxStore } from "../store.ts";
import { checkpoint, connectToRead, connectToWrite } from "./connect.ts";
import type { Database, Intercept } from "./database.ts";
import { readRecords, readState, writeTransaction } from "./tables.ts";

/** Options of `sqliteStore`. */
export interface SqliteStoreOptions {
  /** Holds `outbox.db`. It is made if it is missing. */
  directory: string;
  disk?: Disk | undefined;
  intercept?: Intercept | undefined;
}

const justRun: Intercept = (_, run) => run();

/**
 * Keeps records in a SQLite database. It takes no lock: the caller must. Where `node:sqlite` is
 * absent, `open` rejects with `unsupported`.
 */
export function sqliteStore(options: SqliteStoreOptions): OutboxStore {
  const { directory, disk = systemDisk, intercept = justRun } = options;
  const path = join(directory, "outbox.db");
  const site = { path, disk, intercept };
  let current: Database | undefined;
  let isReadOnly = false;
  let walHoldsDelivered = false;

  function disconnect() {
    const database = current;
    current = undefined;
    database?.close();
  }

  /** Undefined if a reader finds no database. */
  async function use<Result>(work: (database: Database) => Result | Promise<Result>) {
    current ??= await (isReadOnly ? connectToRead(site) : connectToWrite(site));
    try {
      return current && (await work(current));
    } catch (error) {
      // This rolls back. Connecting again checks the files, and writes afresh what is in doubt.
      disconnect();
      throw error;
    }
  }

  return {
    async open({ readOnly = false } = {}) {
      disconnect();
      isReadOnly = readOnly;
      return (await use(readState)) ?? emptyState;
    },

    async commit(transaction) {
      if (isReadOnly) throw readOnlyError(path);
      await use(async (database) => {
        // SQLite would go on writing to a file that has no name.
        if ((await disk.size(path)) === undefined) throw damagedError(path, "(it is missing)");
        database.exec("BEGIN IMMEDIATE");
        if (writeTransaction(database, transaction)) walHoldsDelivered = true;
        database.exec("COMMIT");
        if (walHoldsDelivered) walHoldsDelivered = !checkpoint(database);
      });
    },

    async read(maxBytes, after = 0) {
      const batch = await use(async (database) => {
        database.exec("BEGIN");
        const records = await takeBatch(readRecords(database, after), maxBytes);
        database.exec("COMMIT");
        return records;
      });
      return batch ?? [];
    },

    close: () => Promise.resolve().then(disconnect),
  };
}
