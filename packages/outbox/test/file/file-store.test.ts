import { readFile, rm, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { expect, it } from "vitest";
import { systemDisk } from "../../src/file/disk.ts";
import { fileStore } from "../../src/index.ts";
import { recordsOf, temporaryDirectory, watchedDisk } from "../support/setup.ts";

const afterFirst = { nextSequence: 2, acknowledged: 0, progress: "1" };

/** A log with two transactions after its empty first one, and where each of them starts. */
async function setup() {
  const directory = await temporaryDirectory();
  const path = join(directory, "outbox.log");
  const store = fileStore({ directory });
  await store.open();
  const first = (await stat(path)).size;
  await store.commit({ records: recordsOf(1, "a"), acknowledged: 0, progress: "1" });
  const second = (await stat(path)).size;
  await store.commit({ records: recordsOf(2, "b", "c"), acknowledged: 1, progress: "2" });
  await store.close();
  return { directory, path, first, second, bytes: await readFile(path) };
}

it("drops a last transaction whose middle never reached the disk, and carries on", async () => {
  const { directory, path, second, bytes } = await setup();
  await writeFile(path, bytes.fill(0, second + 5, second + 15));
  const store = fileStore({ directory });
  expect(await store.open()).toEqual(afterFirst);
  await store.commit({ records: recordsOf(2, "z"), acknowledged: 0 });
  expect(await fileStore({ directory }).read(100)).toEqual(recordsOf(1, "a", "z"));
});

async function expectRefused({ directory, path }, bytes, code = "damaged") {
  await writeFile(path, bytes);
  await expect(fileStore({ directory }).open()).rejects.toMatchObject({
    code,
    path,
    message: expect.stringContaining(path),
  });
  expect(await readFile(path)).toEqual(bytes);
}

it("refuses a log with any one byte altered, and leaves it untouched", async () => {
  const log = await setup();
  for (let position = 0; position < log.bytes.length; position++) {
    const bytes = Buffer.from(log.bytes);
    bytes[position] ^= 1;
    await expectRefused(log, bytes);
  }
});

it("refuses a log that has lost something before its last transaction", async () => {
  const log = await setup();
  const { bytes, first, second } = log;
  await expectRefused(log, Buffer.from(bytes).fill(0, first + 5, first + 15));
  await expectRefused(log, Buffer.from(bytes).fill(0, second - 15, second));
  await expectRefused(log, Buffer.concat([bytes.subarray(0, first), bytes.subarray(second)]));
  await expectRefused(log, bytes.subarray(0, first - 1));
  await expectRefused(log, Buffer.alloc(0));
});

it("refuses a newer format untouched", async () => {
  await expectRefused(await setup(), Buffer.from("delta-bridge outbox 2\n…"), "newer_format");
});

it("notices damage and removal while it is open", async () => {
  const { directory, path, bytes } = await setup();
  const store = fileStore({ directory });
  await store.open();
  await writeFile(path, bytes.toString().replace('"c"', '"x"'));
  await expect(store.read(100)).rejects.toMatchObject({ code: "damaged" });
  await rm(path);
  const transaction = { records: recordsOf(4, "d"), acknowledged: 1 };
  await expect(store.commit(transaction)).rejects.toThrow(path);
  await expect(fileStore({ directory }).commit(transaction)).rejects.toThrow(path);
});

it("keeps its file and folders to their owner", { tags: "file-modes" }, async () => {
  const parent = join(await temporaryDirectory(), "state");
  const directory = join(parent, "chat");
  await fileStore({ directory }).open();
  const paths = [parent, directory, join(directory, "outbox.log")];
  const modes = await Promise.all(paths.map(async (path) => (await stat(path)).mode & 0o777));
  expect(modes).toEqual([0o700, 0o700, 0o600]);
});

it("syncs a new file before naming it, then its folder, then each commit", async () => {
  const calls = [];
  const disk = watchedDisk((name, run, [path]) => {
    if (/write|sync|rename/.test(name)) calls.push(`${name} ${basename(path)}`);
    return run();
  });
  const store = fileStore({ directory: join(await temporaryDirectory(), "chat"), disk });
  await store.open();
  expect(calls.splice(0).slice(0, 4)).toEqual([
    "write outbox.log.new",
    "sync outbox.log.new",
    "rename outbox.log.new",
    "syncDirectory chat",
  ]);
  await store.commit({ records: recordsOf(1, "a"), acknowledged: 0 });
  expect(calls).toEqual(["write outbox.log", "sync outbox.log"]);
});

// On Linux, /dev/null takes every write and refuses to be synced.
it.runIf(process.platform === "linux")(
  "reports a write that the system could not sync",
  async () => {
    const written = systemDisk.writeAndSync("/dev/null", 0, Buffer.from("a"));
    await expect(written).rejects.toMatchObject({ syscall: "fdatasync" });
  },
);

it("drains a backlog at linear cost, and ends small", async () => {
  const directory = await temporaryDirectory();
  const traffic = { read: 0, written: 0 };
  const disk = watchedDisk(async (name, run, args) => {
    const result = await run();
    if (name === "read") traffic.read += result.length;
    if (name === "write") traffic.written += args[2].length;
    return result;
  });
  const lines = Array.from({ length: 1000 }, (_, n) => String(n).padEnd(10_000, "."));
  const store = fileStore({ directory, disk });
  await store.open();
  await store.commit({ records: recordsOf(1, ...lines), acknowledged: 0, progress: "7" });

  const delivered = [];
  while (delivered.length < lines.length) {
    delivered.push(...(await store.read(250_000)).map(({ line }) => line));
    await store.commit({ records: [], acknowledged: delivered.length });
  }
  expect(delivered.join() === lines.join()).toBe(true);
  expect(traffic.read).toBeLessThan(7 * 10_000_000);
  expect(traffic.written).toBeLessThan(2.1 * 10_000_000);
  expect((await stat(join(directory, "outbox.log"))).size).toBeLessThan(257 * 1024);
  expect(await fileStore({ directory }).open()).toEqual({
    nextSequence: 1001,
    acknowledged: 1000,
    progress: "7",
  });
});

it("does not grow with progress alone", async () => {
  const directory = await temporaryDirectory();
  const store = fileStore({ directory });
  await store.open();
  for (let n = 0; n < 20; n++) {
    await store.commit({ records: [], acknowledged: 0, progress: "1".repeat(50_000) });
  }
  expect((await stat(join(directory, "outbox.log"))).size).toBeLessThan(257 * 1024);
});
