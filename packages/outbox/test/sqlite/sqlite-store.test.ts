import { spawnSync } from "node:child_process";
import { readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, it, onTestFinished, vi } from "vitest";
import { sqliteStore } from "../../src/sqlite.ts";
import { inMemory, recordsOf, temporaryDirectory } from "../support/setup.ts";

/** An open store with two records, which are still in its WAL. */
async function setup(options) {
  const directory = join(await temporaryDirectory(inMemory), "chat");
  const store = sqliteStore({ directory, ...options });
  await store.open();
  onTestFinished(() => store.close());
  const records = recordsOf(1, "first line", "second line");
  await store.commit({ records, acknowledged: 0, progress: '"cursor"' });
  return { directory, path: join(directory, "outbox.db"), store };
}

async function expectRefused({ directory, path }, code) {
  const contents = () =>
    Promise.all([path, `${path}-wal`].map((file) => readFile(file, "hex").catch(() => "")));
  const before = await contents();
  const message = expect.stringContaining(path);
  await expect(sqliteStore({ directory }).open()).rejects.toMatchObject({ code, path, message });
  expect(await contents()).toEqual(before);
}

const replacing = (text, other) => (bytes) =>
  Buffer.from(bytes.toString("latin1").replace(text, other), "latin1");

it.for([
  ["an altered line", replacing("second line", "secund line")],
  ["altered progress", replacing("cursor", "cursed")],
  ["an altered table", replacing("checksum", "checkers")],
  ["a wiped page", (bytes) => bytes.fill(0, bytes.length - 4096)],
  ["a lost end", (bytes) => bytes.subarray(0, -4096)],
  ["no bytes", () => ""],
  ["other contents", () => "Not a database at all. ".repeat(50)],
])("refuses a database with %s, names it and leaves it untouched", async ([, spoil]) => {
  const site = await setup();
  await site.store.close();
  await writeFile(site.path, spoil(await readFile(site.path)));
  await expectRefused(site, "damaged");
});

it("refuses a newer format, and leaves even its WAL untouched", async () => {
  const { path, store } = await setup();
  const raw = new DatabaseSync(path);
  raw.exec("PRAGMA user_version = 2");
  const directory = await temporaryDirectory();
  const copy = join(directory, "outbox.db");
  for (const suffix of ["", "-wal"]) await writeFile(copy + suffix, await readFile(path + suffix));
  raw.close();
  await store.close();
  await expectRefused({ directory, path: copy }, "newer_format");
});

it("notices removal while it is open, and does not start afresh over the WAL", async () => {
  const site = await setup();
  await rm(site.path);
  await expectRefused(site, "damaged");
  const commit = site.store.commit({ records: recordsOf(3, "c"), acknowledged: 0 });
  await expect(commit).rejects.toMatchObject({ code: "state_lost", path: site.path });
});

it("writes through a WAL, syncs each commit and wipes what it deletes", async () => {
  let connection;
  const intercept = (operation, run) => (operation === "open" ? (connection = run()) : run());
  await setup({ intercept });
  const settings = ["journal_mode", "synchronous", "secure_delete"].map(
    (name) => connection.prepare(`PRAGMA ${name}`).get()[name],
  );
  expect(settings).toEqual(["wal", 2, 1]);
});

async function allTextIn(directory) {
  const names = await readdir(directory);
  return (await Promise.all(names.map((name) => readFile(join(directory, name), "latin1")))).join();
}

it("wipes a delivered line from the database and its WAL", async () => {
  const { directory, store } = await setup();
  expect(await allTextIn(directory)).toContain("first line");
  await store.commit({ records: [], acknowledged: 1 });
  expect(await allTextIn(directory)).not.toContain("first line");
  expect(await allTextIn(directory)).toContain("second line");
});

it("keeps no fragment of a backlog once it is delivered, and shrinks", async () => {
  const { directory, path, store } = await setup();
  const lineAt = (n) => `<${n}>`.repeat(1 + ((n * 7919) % (n % 5 === 0 ? 2000 : 40)));
  let [next, acknowledged] = [3, 0];
  for (const end of [100, 250, 600]) {
    do {
      const lines = Array.from({ length: next < end ? 20 : 0 }, (_, n) => lineAt(next + n));
      acknowledged = Math.min(acknowledged + 13, next - 1);
      await store.commit({ records: recordsOf(next, ...lines), acknowledged });
      next += lines.length;
    } while (acknowledged < next - 1);
    expect((await allTextIn(directory)).match(/<\d+>/g)).toBeNull();
    expect((await stat(path)).size).toBeLessThanOrEqual(4 * 4096);
  }
});

it("keeps its files and folder to their owner", { tags: "file-modes" }, async () => {
  const { directory, path } = await setup();
  const paths = [directory, path, `${path}-wal`, `${path}-shm`];
  const modes = await Promise.all(paths.map(async (path) => (await stat(path)).mode & 0o777));
  expect(modes).toEqual([0o700, 0o600, 0o600, 0o600]);
});

it("imports harmlessly without node:sqlite, and says what is missing when opened", async () => {
  const directory = await temporaryDirectory();
  const script = `
    import { sqliteStore } from "${new URL("../../src/sqlite.ts", import.meta.url)}";
    const store = sqliteStore({ directory: process.argv[1] });
    await store.open().catch((error) => console.log(error.code, error.message));`;
  const args = ["--no-experimental-sqlite", "--input-type=module", "-e", script, directory];
  const { stdout, status } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(stdout).toMatch(/^unsupported The SQLite store needs node:sqlite/);
  expect(status).toBe(0);
  expect(await readdir(directory)).toEqual([]);
});

it("hides the warning that Node 22 gives as it loads SQLite, and no other", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => undefined);
  vi.spyOn(process, "getBuiltinModule").mockImplementation(() => {
    process.emitWarning("SQLite is an experimental feature", "ExperimentalWarning");
    return { DatabaseSync };
  });
  onTestFinished(() => void vi.restoreAllMocks());
  await setup();
  process.emitWarning("Something else");
  expect(warn.mock.calls).toEqual([["Something else"]]);
});
