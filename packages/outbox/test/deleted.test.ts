import { existsSync } from "node:fs";
import { cp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { fileStore, openOutbox } from "../src/index.ts";
import { sqliteStore } from "../src/sqlite.ts";
import { recordsOf, temporaryDirectory, watchedDisk } from "./support/setup.ts";

const lost = { code: "state_lost" };
const second = { records: recordsOf(2, "b"), acknowledged: 0 };

async function holdingOne(makeStore, options = {}) {
  const directory = join(await temporaryDirectory(), "outbox");
  const store = makeStore({ directory, ...options });
  onTestFinished(() => store.close());
  await store.open();
  await store.commit({ records: recordsOf(1, "a"), acknowledged: 0 });
  return { directory, store };
}

// Windows does not let a database that is open be deleted.
const onWindows = process.platform === "win32";
const stores = onWindows ? { fileStore } : { fileStore, sqliteStore };

describe.for(Object.entries(stores))("%s, with its folder deleted", ([, makeStore]) => {
  it("refuses every call, and makes no new file until it is opened again", async () => {
    const { directory, store } = await holdingOne(makeStore);
    await rm(directory, { recursive: true });
    await expect(store.read(100)).rejects.toMatchObject(lost);
    await expect(store.commit(second)).rejects.toMatchObject(lost);
    await expect(store.commit(second)).rejects.toMatchObject(lost);
    expect(existsSync(directory)).toBe(false);
    expect(await store.open()).toMatchObject({ nextSequence: 1 });
  });

  it("pauses the outbox for good, and sends nothing that was not saved", async () => {
    const directory = join(await temporaryDirectory(), "outbox");
    const sent = [];
    const send = async (records) => (sent.push(...records), { acknowledged: records.length });
    const outbox = await openOutbox({ store: makeStore({ directory }), send });
    await rm(directory, { recursive: true });
    await expect(outbox.append({ lines: ["a"] })).rejects.toMatchObject(lost);
    outbox.retry();
    await expect(outbox.drained()).rejects.toMatchObject(lost);
    expect(outbox.delivery).toMatchObject({ kind: "paused", resumes: false });
    await expect(outbox.close()).rejects.toMatchObject({ code: "unsaved", cause: lost });
    expect(sent).toEqual([]);
  });
});

it("does not start a new log when the folder goes just after a compaction", async () => {
  let isArmed = false;
  const disk = watchedDisk(async (name, run, [path]) => {
    const result = await run();
    if (isArmed && name === "syncDirectory") await rm(path, { recursive: true });
    return result;
  });
  const { directory, store } = await holdingOne(fileStore, { disk, minCompactionBytes: 1 });
  isArmed = true;
  await expect(store.commit({ records: [], acknowledged: 1 })).rejects.toMatchObject(lost);
  expect(existsSync(directory)).toBe(false);
});

describe.skipIf(onWindows)("SQLite does not write on", () => {
  it("into a database whose name a copy has taken", async () => {
    const { directory, store } = await holdingOne(sqliteStore);
    await cp(directory, `${directory}-copy`, { recursive: true });
    await rm(directory, { recursive: true });
    await rename(`${directory}-copy`, directory);
    await expect(store.commit(second)).rejects.toMatchObject(lost);
    await store.open();
    expect(await store.read(100)).toEqual(recordsOf(1, "a"));
  });

  it("into a WAL that was deleted", async () => {
    const { directory, store } = await holdingOne(sqliteStore);
    await rm(join(directory, "outbox.db-wal"));
    await expect(store.commit(second)).rejects.toMatchObject(lost);
  });
});
