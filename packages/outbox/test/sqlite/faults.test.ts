import { cpSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, it, vi } from "vitest";
import { sqliteStore } from "../../src/sqlite.ts";
import { inMemory, recordsOf, temporaryDirectory, watchedDisk } from "../support/setup.ts";
import { faults, sweep } from "../support/sweep.ts";

// Each test opens a database thousands of times, which takes minutes on a busy machine.
vi.setConfig({ testTimeout: 300_000 });

const machineIn = (root) => (plan) => {
  const [directory, copy] = [join(root, "live"), join(root, "copy")];
  mkdirSync(directory);
  const leftOpen = [];
  const disk = watchedDisk(async (_, run) => {
    if (!plan.fails()) return run();
    if (plan.acts) await run();
    throw plan.error;
  });
  function intercept(operation, run) {
    if (!plan.fails()) return run();
    if (plan.acts && operation === "open") run().close();
    else if (plan.acts) run();
    else if (operation === "close") leftOpen.push(run);
    throw plan.error;
  }
  return {
    store: () => sqliteStore({ directory, disk, intercept }),
    // The files as a kill would leave them, with any connection that failed to close still open.
    crash() {
      cpSync(directory, copy, { recursive: true });
      return [sqliteStore({ directory: copy })];
    },
    dispose() {
      for (const close of leftOpen) close();
      for (const folder of [directory, copy]) rmSync(folder, { recursive: true, force: true });
    },
  };
};

it.for(faults)("loses nothing when any database or disk operation fails $name", async (fault) => {
  const operations = await sweep(machineIn(await temporaryDirectory(inMemory)), fault);
  expect(operations).toBeGreaterThan(100);
});

it("reopens a WAL that was cut at any byte with every record confirmed before it", async () => {
  const directory = await temporaryDirectory(inMemory);
  const path = join(directory, "outbox.db");
  const store = sqliteStore({ directory });
  await store.open();
  await store.commit({ records: recordsOf(1, "a"), acknowledged: 0, progress: "1" });
  await store.close();
  // SQLite's smallest pages keep the WAL short enough to try every byte.
  const raw = new DatabaseSync(path);
  raw.exec(
    "PRAGMA journal_mode = DELETE; PRAGMA page_size = 512; VACUUM; PRAGMA journal_mode = WAL",
  );
  raw.close();

  await store.open();
  const lines = ["a", "b", "c"];
  const walSizes = [0];
  for (const sequence of [2, 3]) {
    const records = recordsOf(sequence, lines[sequence - 1]);
    await store.commit({ records, acknowledged: 0, progress: String(sequence) });
    walSizes.push(statSync(`${path}-wal`).size);
  }
  const [database, wal] = [readFileSync(path), readFileSync(`${path}-wal`)];
  await store.close();
  // A header, then two frames for each commit: the state's page and the records'.
  expect(wal.length).toBe(32 + 4 * (24 + 512));

  for (let size = 0; size <= wal.length; size++) {
    writeFileSync(path, database);
    writeFileSync(`${path}-wal`, wal.subarray(0, size));
    const kept = walSizes.filter((end) => end <= size).length;
    expect([await store.open(), await store.read(100)]).toEqual([
      { nextSequence: kept + 1, acknowledged: 0, progress: String(kept) },
      recordsOf(1, ...lines.slice(0, kept)),
    ]);
    await store.close();
  }
});
