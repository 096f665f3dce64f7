import { dirname } from "node:path";
import { damagedError } from "../errors.ts";
import type { Disk } from "../file/disk.ts";
import { Database, type Intercept } from "./database.ts";
import { loadSqlite } from "./load.ts";
import { checkTables, createTables } from "./tables.ts";

export interface Site {
  path: string;
  disk: Disk;
  intercept: Intercept;
}

// Another process may be reading the database, and holds it only briefly.
const waitForOthers = "PRAGMA busy_timeout = 2000";

/** A checked connection that cannot write. Undefined if there is no database. */
export async function connectToRead(site: Site): Promise<Database | undefined> {
  const { path, disk, intercept } = site;
  loadSqlite();
  const size = await disk.size(path);
  if (!size) {
    // A database gets its name once it is whole. SQLite would start afresh, and delete the WAL.
    if (size === undefined && !(await disk.size(`${path}-wal`))) return undefined;
    throw damagedError(path, "(it is empty or missing)");
  }
  return prepared(new Database(path, { readOnly: true, intercept }), (database) => {
    database.exec(`${waitForOthers}; BEGIN`);
    checkTables(database);
    database.exec("COMMIT");
  });
}

/** A checked connection for writing. Creates a missing database, and syncs all that it holds. */
export async function connectToWrite(site: Site): Promise<Database> {
  const { path, disk, intercept } = site;
  // Checked by a reader, because a writer changes the files even as it closes.
  const reader = await connectToRead(site);
  if (reader) reader.close();
  else await create(site);
  await disk.syncDirectory(dirname(path));

  return prepared(new Database(path, { readOnly: false, intercept }), (database) => {
    database.exec(`
      ${waitForOthers};
      PRAGMA synchronous = FULL;
      PRAGMA fullfsync = ON;
      PRAGMA secure_delete = ON;
    `);
    // A kill or a failed sync leaves commits that can be read but are not durable.
    if (!checkpoint(database)) {
      throw Object.assign(new Error(`Another program is using ${path}.`), { code: "EBUSY", path });
    }
  });
}

/** Writes the WAL into the database, syncs that and empties the WAL. False if a reader is in the way. */
export const checkpoint = (database: Database): boolean =>
  database.query("PRAGMA wal_checkpoint(TRUNCATE)")?.busy === 0;

async function create({ path, disk, intercept }: Site): Promise<void> {
  const draft = `${path}.new`;
  await disk.makeDirectory(dirname(path));
  // Made here for its mode, which SQLite gives to the files beside it too.
  await disk.create(draft);
  prepared(new Database(draft, { readOnly: false, intercept }), (database) => {
    database.exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    createTables(database);
    database.exec("PRAGMA journal_mode = WAL");
  }).close();
  await disk.sync(draft);
  await disk.rename(draft, path);
}

function prepared(database: Database, prepare: (database: Database) => void): Database {
  try {
    prepare(database);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
