import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { fileStore, inspectStore, openOutbox } from "../src/index.ts";
import { manualClock, recordsOf, systemError } from "./support/setup.ts";
import { temporaryDirectory, until, watchedDisk } from "./support/setup.ts";

const full = systemError("ENOSPC");
const refusal = new Error("Refused");

/** `answers` are given to the first sends in turn. Later sends succeed. */
async function setup({ answers = [], ...options } = {}) {
  const directory = await temporaryDirectory();
  const drive = { isFull: false, writes: 0 };
  const disk = watchedDisk((name, run) => {
    if (name === "write") drive.writes++;
    return drive.isFull && name === "write" ? Promise.reject(full) : run();
  });
  const manual = manualClock();
  const waits = [];
  const clock = { ...manual, sleep: (ms, signal) => (waits.push(ms), manual.sleep(ms, signal)) };
  const sent = [];
  const send = async (records) => {
    sent.push(...records);
    return (await answers.shift()?.()) ?? { acknowledged: records.length };
  };
  const store = fileStore({ directory, disk });
  const outbox = await openOutbox({ store, send, clock, random: () => 1, ...options });
  onTestFinished(() => outbox.close().catch(() => undefined));
  const reach = (kind) => until(outbox, () => outbox.delivery.kind === kind);
  const stored = () => inspectStore(fileStore({ directory }));
  return { outbox, directory, drive, clock, waits, sent, reach, stored };
}

it("pauses on a full disk, backs off, and resumes by itself with all that it held", async () => {
  const { outbox, drive, clock, waits, sent, reach } = await setup();
  drive.isFull = true;
  await expect(outbox.append({ lines: ["a"] })).rejects.toBe(full);
  const seen = new Set();
  const unsubscribe = outbox.subscribe(() => seen.add(outbox.delivery.kind));
  for (const count of [2, 3]) {
    clock.wake();
    await until(outbox, () => waits.length === count);
  }
  drive.writes = 0;
  await expect(outbox.append({ lines: ["b"] })).rejects.toBe(full);
  expect(outbox.delivery).toEqual({ kind: "paused", error: full, resumes: true });
  expect({ waits, sent, seen: [...seen] }).toEqual({
    waits: [1000, 2000, 4000],
    sent: [],
    seen: ["paused"],
  });
  expect(drive.writes).toBe(0);
  unsubscribe();

  drive.isFull = false;
  clock.wake();
  await reach("idle");
  expect(sent).toEqual(recordsOf(1, "a", "b"));
  expect(clock.sleepers.size).toBe(0);
});

it("says when memory is full, refuses past twice that, and has room again once saved", async () => {
  const { outbox, drive, sent } = await setup({ maxUnsavedBytes: 10 });
  drive.isFull = true;
  const fullness = [];
  for (const line of ["123456789", "123456789", "end"]) {
    await expect(outbox.append({ lines: [line], progress: line })).rejects.toBe(full);
    fullness.push(outbox.isFull);
  }
  expect(fullness).toEqual([false, true, true]);
  const refused = outbox.append({ lines: ["more"], progress: "more" });
  await expect(refused).rejects.toMatchObject({ code: "full", cause: full });
  expect(outbox).toMatchObject({ nextSequence: 4, progress: "end" });

  drive.isFull = false;
  outbox.retry();
  await until(outbox, () => !outbox.isFull);
  await outbox.append({ lines: ["next"] });
  await outbox.drained();
  expect(sent).toEqual(recordsOf(1, "123456789", "123456789", "end", "next"));
});

it("saves again by itself, but does not resend what the receiver refused", async () => {
  const fillAndRefuse = () => {
    drive.isFull = true;
    return { acknowledged: 1, failure: { error: refusal, retryable: false } };
  };
  const { outbox, drive, clock, sent, stored } = await setup({ answers: [fillAndRefuse] });
  await outbox.append({ lines: ["a", "b"] });
  await until(outbox, () => outbox.delivery.error === refusal);
  await expect(outbox.append({ lines: ["c"] })).rejects.toBe(full);
  drive.isFull = false;
  clock.wake();
  await expect.poll(stored).toMatchObject({ nextSequence: 4, unsent: 2 });
  expect(outbox.delivery).toEqual({ kind: "paused", error: refusal, resumes: false });
  await outbox.close();
  expect(sent).toHaveLength(2);
});

it("keeps to the wait that the receiver asked for when the disk recovers sooner", async () => {
  const failure = { error: refusal, retryable: true, retryAfterMs: 90_000 };
  const { outbox, drive, clock, sent, reach } = await setup({
    answers: [() => ({ acknowledged: 0, failure })],
  });
  await outbox.append({ lines: ["a"] });
  await reach("waiting");
  drive.isFull = true;
  await expect(outbox.append({ lines: ["b"] })).rejects.toBe(full);
  drive.isFull = false;
  const [, wakeForDisk] = clock.sleepers;
  wakeForDisk();
  await reach("waiting");
  expect(outbox.delivery.untilMs).toBe(90_000);
  expect(sent).toHaveLength(1);
});

it("resumes by itself when it was a send's own append that met the full disk", async () => {
  const appendMore = () => ((drive.isFull = true), outbox.append({ lines: ["b"] }));
  const { outbox, drive, clock, reach } = await setup({ answers: [appendMore] });
  await outbox.append({ lines: ["a"] });
  await reach("paused");
  drive.isFull = false;
  clock.wake();
  await reach("idle");
  expect(outbox).toMatchObject({ nextSequence: 3, unsent: 0 });
});

it("stops at damage, names the file and writes no more to it", async () => {
  const { outbox, directory, clock, reach } = await setup({
    answers: [() => ({ acknowledged: 0 })],
  });
  await outbox.append({ lines: ["a"] });
  await reach("waiting");
  const path = join(directory, "outbox.log");
  const spoiled = (await readFile(path, "utf8")).replace('"a"', '"x"');
  await writeFile(path, spoiled);
  clock.wake();
  await reach("paused");
  expect(outbox.delivery).toMatchObject({ error: { code: "damaged", path }, resumes: false });
  expect(clock.sleepers.size).toBe(0);
  await expect(outbox.append({ lines: ["b"] })).rejects.toMatchObject({ code: "damaged" });
  await expect(outbox.close()).rejects.toThrow(`without saving 1 record: ${path} is damaged`);
  expect(await readFile(path, "utf8")).toBe(spoiled);
});

it("tries once more as it closes, and otherwise says how many records are lost", async () => {
  const [lucky, unlucky] = [await setup(), await setup()];
  for (const { outbox, drive } of [lucky, unlucky]) {
    drive.isFull = true;
    await expect(outbox.append({ lines: ["a", "b"] })).rejects.toBe(full);
  }
  lucky.drive.isFull = false;
  await lucky.outbox.close();
  expect(await lucky.stored()).toMatchObject({ unsent: 2 });
  await expect(unlucky.outbox.close()).rejects.toMatchObject({
    code: "unsaved",
    cause: full,
    message: `The outbox closed without saving 2 records: ${full.message}`,
  });
  expect(unlucky.clock.sleepers.size).toBe(0);
});
