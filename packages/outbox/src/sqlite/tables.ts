/*
 * One row of state, and a row for each undelivered record. SQLite checks its own structure but not
 * the values in it, so each row has a CRC-32. A line is stored as a JSON string, which carries the
 * NULs and lone surrogates that SQLite's text would not.
 */
import { crc32 } from "node:zlib";
import * as z from "zod/mini";
import { damagedError, newerFormatError } from "../errors.ts";
import { advance, emptyState } from "../store.ts";
import type { OutboxRecord, StoredState, Transaction } from "../store.ts";
import type { Database } from "./database.ts";

const version = 1;

const recordRow = z.object({ line: z.string(), checksum: z.int() });
const stateRow = z.object({
  next_sequence: z.int(),
  acknowledged: z.int(),
  progress: z.nullable(z.string()),
  checksum: z.int(),
});

const recordChecksum = (sequence: number, json: string) => crc32(`${sequence} ${json}`);
const stateChecksum = ({ nextSequence, acknowledged, progress = "" }: StoredState) =>
  crc32(`${nextSequence} ${acknowledged} ${progress}`);

export function createTables(database: Database): void {
  database.exec(`
    PRAGMA auto_vacuum = FULL;
    PRAGMA user_version = ${version};
    CREATE TABLE state (next_sequence INTEGER, acknowledged INTEGER, progress TEXT, checksum INTEGER);
    CREATE TABLE records (sequence INTEGER PRIMARY KEY, line TEXT, checksum INTEGER);
  `);
  writeState(database, emptyState);
}

/** Reads everything, and changes nothing. */
export function checkTables(database: Database): void {
  const { path } = database;
  const found = Number(database.query("PRAGMA user_version")?.user_version);
  if (found > version) throw newerFormatError(path, { found, known: version });
  if (found !== version) throw damagedError(path, "(it is not an outbox)");
  if (database.query("PRAGMA quick_check(1)")?.quick_check !== "ok") {
    throw damagedError(path, "(it fails SQLite's own check)");
  }
  const { acknowledged, nextSequence } = readState(database);
  for (let next = acknowledged + 1; next < nextSequence; next++) readRecord(database, next);
}

export function readState(database: Database): StoredState {
  const row = stateRow.safeParse(database.query("SELECT * FROM state")).data;
  if (row) {
    const { next_sequence: nextSequence, acknowledged, progress } = row;
    const state = { nextSequence, acknowledged, progress: progress ?? undefined };
    if (row.checksum === stateChecksum(state)) return state;
  }
  throw damagedError(database.path, "in its state");
}

export function* readRecords(database: Database, after: number): Generator<OutboxRecord> {
  const { acknowledged, nextSequence } = readState(database);
  for (let next = Math.max(after, acknowledged) + 1; next < nextSequence; next++) {
    yield readRecord(database, next);
  }
}

/** Tells whether it deleted any records. */
export function writeTransaction(database: Database, transaction: Transaction): boolean {
  const before = readState(database);
  const next = advance(before, transaction);
  if (!next) throw damagedError(database.path, "(it lacks records that were saved in it)");
  for (const { sequence, line } of next.fresh) {
    const json = JSON.stringify(line);
    const checksum = recordChecksum(sequence, json);
    database.query("INSERT INTO records VALUES (?, ?, ?)", sequence, json, checksum);
  }
  writeState(database, next.state);
  const { acknowledged, nextSequence } = next.state;
  if (acknowledged === before.acknowledged) return false;
  // Only this form wipes whole pages, with the stale copies that moving rows has left in them.
  if (acknowledged === nextSequence - 1) database.query("DELETE FROM records");
  else database.query("DELETE FROM records WHERE sequence <= ?", acknowledged);
  return true;
}

function readRecord(database: Database, sequence: number): OutboxRecord {
  const found = database.query("SELECT line, checksum FROM records WHERE sequence = ?", sequence);
  const row = recordRow.safeParse(found).data;
  if (!row || row.checksum !== recordChecksum(sequence, row.line)) {
    throw damagedError(database.path, `at record ${sequence}`);
  }
  return { sequence, line: JSON.parse(row.line) as string };
}

function writeState(database: Database, state: StoredState): void {
  const { nextSequence, acknowledged, progress = null } = state;
  database.query(
    "REPLACE INTO state (rowid, next_sequence, acknowledged, progress, checksum) VALUES (1, ?, ?, ?, ?)",
    ...[nextSequence, acknowledged, progress, stateChecksum(state)],
  );
}
