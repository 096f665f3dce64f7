import { appendFile, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { fileStore, inspectStore } from "../src/index.ts";
import { sqliteStore } from "../src/sqlite.ts";
import { recordsOf, temporaryDirectory } from "./support/setup.ts";

describe.for([fileStore, sqliteStore])("%o", (createStore) => {
  it("is read to its end, and can seed another store", async () => {
    const [from, to] = [await temporaryDirectory(), await temporaryDirectory()];
    async function seed(directory, lines, acknowledged) {
      const store = createStore({ directory });
      await store.open();
      await store.commit({ records: recordsOf(1, ...lines), acknowledged, progress: "[7]" });
      await store.close();
    }
    const lines = [..."abcde"].map((letter) => letter.repeat(400_000));
    await seed(from, lines, 1);

    const seen = await inspectStore(createStore({ directory: from }));
    expect(seen).toMatchObject({ nextSequence: 6, unsent: 4, progress: [7] });
    const records = await Array.fromAsync(seen.records());
    await seen.close();
    expect(records).toEqual(recordsOf(2, ...lines.slice(1)));

    await seed(
      to,
      records.map(({ line }) => line),
      0,
    );
    const seeded = await inspectStore(createStore({ directory: to }));
    expect(seeded).toMatchObject({ nextSequence: 5, unsent: 4 });
    await seeded.close();
  });

  it("reads as empty where there is none, and is not made", async () => {
    const parent = await temporaryDirectory();
    const seen = await inspectStore(createStore({ directory: join(parent, "chat") }));
    expect(seen).toMatchObject({ nextSequence: 1, unsent: 0, progress: undefined });
    expect(await Array.fromAsync(seen.records())).toEqual([]);
    await seen.close();
    expect(await readdir(parent)).toEqual([]);
  });
});

it("leaves alone a transaction that another process is halfway through", async () => {
  const directory = await temporaryDirectory();
  const path = join(directory, "outbox.log");
  await fileStore({ directory }).open();
  await appendFile(path, '0badf00d {"sequence":1,');
  const before = await readFile(path);
  expect(await inspectStore(fileStore({ directory }))).toMatchObject({ unsent: 0 });
  expect(await readFile(path)).toEqual(before);
});
