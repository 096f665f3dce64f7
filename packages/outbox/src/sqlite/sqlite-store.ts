import { join } from "node:path";
import { lostError, readOnlyError } from "../errors.ts";
import { systemDisk, type Disk } from "../file/disk.ts";
import { emptyState, takeBatch, type OutboxStore } from "../store.ts";
import { checkpoint, connectToRead, connectToWrite } from "./connect.ts";
import type { Database, Intercept } from "./database.ts";
import { identityOf } from "./identity.ts";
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
  const walPath = `${path}-wal`;
  const site = { path, disk, intercept };
  let current: Database | undefined;
  let isReadOnly = false;
  let walHoldsDelivered = false;
  /** The files that are being written, each with its identity. */
  const inUse = new Map<string, bigint | undefined>();

  function disconnect() {
    const database = current;
    current = undefined;
    // Each connection has a WAL of its own.
    inUse.delete(walPath);
    database?.close();
  }

  async function connect() {
    current = await (isReadOnly ? connectToRead(site) : connectToWrite(site));
    if (!isReadOnly) for (const file of [path, walPath]) inUse.set(file, identityOf(file));
  }

  /** SQLite would go on writing to a file that has no name, and connecting would make a new one. */
  function checkFiles() {
    for (const [file, identity] of inUse) if (identityOf(file) !== identity) throw lostError(file);
  }

  /** Undefined if a reader finds no database. */
  async function use<Result>(work: (database: Database) => Result | Promise<Result>) {
    try {
      checkFiles();
      if (!current) await connect();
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
      inUse.clear();
      isReadOnly = readOnly;
      return (await use(readState)) ?? emptyState;
    },

    async commit(transaction) {
      if (isReadOnly) throw readOnlyError(path);
      await use((database) => {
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
