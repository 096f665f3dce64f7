import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { idle, intent, local, running, said, setup, setupFiles, setupShared } from "../support.ts";

const sequences = (records) => records.map(({ sequence }) => sequence);
const uploadOf = async (computer, id) => (await computer.status(id)).upload;

it("keeps a new thread and its records here, and uploads them at the next command online", async () => {
  const { emulator, ada } = setup({ offline: true });
  const id = await ada.create(...intent("private"));
  expect(await ada.append(id, [said(1)], ...local)).toEqual(["recorded"]);
  expect(await ada.status(id)).toMatchObject({ url: null, upload: { state: "queued" } });
  ada.configure({ offline: false });
  expect(emulator.records(id)).toEqual([]);
  await ada.run("org", "list");
  expect(emulator.threads()[0].url).not.toBeNull();
  expect(sequences(emulator.records(id))).toEqual([1]);
});

it("judges offline records as the server would, and shows them to nobody else", async () => {
  const { emulator, ada, bo, id, url } = await setupShared();
  await ada.append(id, [running(1)]);
  ada.configure({ offline: true });
  const refused = ada.begin(["thread", "append", id, "--source", "a", "--external-id", "b"], "");
  await refused.until({ error: expect.objectContaining({ retryable: true }) });
  expect(await ada.append(id, [said(2, 1), idle(3, 1)], ...local)).toEqual([
    "recorded",
    "recorded",
  ]);
  expect(await ada.append(id, [running(1), said(2, 1), said(4, 1), said(6)], ...local)).toEqual([
    "duplicate",
    "duplicate",
    "fenced",
    "sequence_gap",
  ]);
  expect(emulator.rejections(id)).toMatchObject([{ code: "sequence_gap" }]);
  expect(await ada.status(id)).toMatchObject({
    url,
    upload: { state: "queued" },
    producer: { next_sequence: 5, turn: { status: "finished" } },
  });
  expect(sequences(ada.pendingRecords(id))).toEqual([2, 3, 4]);
  const watch = await bo.watch(url);
  expect(watch.frames("item")).toEqual([]);
  expect((await uploadOf(bo, url)).state).toBe("uploaded");

  ada.configure({ offline: false });
  expect((await uploadOf(ada, id)).state).toBe("uploaded");
  await watch.until({ type: "turn", state: "idle" });
  expect(
    emulator
      .records(id)
      .map(({ disposition }) => disposition)
      .join(),
  ).toBe("recorded,recorded,recorded,fenced");
  expect(ada.pendingRecords(id)).toEqual([]);
});

it("uploads without a command while a mount runs", async () => {
  const { emulator, ada, id, mount } = await setupFiles();
  await mount();
  ada.configure({ offline: true });
  await ada.append(id, [said(1)], ...local);
  ada.configure({ offline: false });
  await expect.poll(() => sequences(emulator.records(id))).toEqual([1]);
});

it("reports later records as queued, failed, uploading and uploaded", async () => {
  const { emulator, ada, id } = await setupShared();
  ada.configure({ holdUploads: true });
  await ada.append(id, [said(1)], ...local);
  expect((await uploadOf(ada, id)).state).toBe("queued");
  ada.configure({ laterUploads: "unreported" });
  expect((await uploadOf(ada, id)).state).toBe("uploaded");

  const error = { code: "failed", message: "no room" };
  ada.configure({ laterUploads: "reported", holdUploads: false, uploadFailure: error });
  expect(await uploadOf(ada, id)).toMatchObject({ state: "failed", error });
  expect(await ada.append(id, [said(2)])).toEqual(["failed"]);
  ada.configure({ uploadFailure: null, linkDelayMs: 3_600_000 });
  expect(await uploadOf(ada, id)).toMatchObject({ state: "uploading", error: null });
  expect(emulator.records(id)).toEqual([]);

  expect(await ada.append(id, [said(2)])).toEqual(["recorded"]);
  expect(sequences(emulator.records(id))).toEqual([1, 2]);
  expect((await uploadOf(ada, id)).state).toBe("uploaded");
});

it.each([
  [true, "uploaded"],
  [false, "failed"],
])(
  "after a first upload that failed with retryable %s, stands at %s until a repeat",
  async (retryable, state) => {
    const { ada, id } = await setupShared({
      uploadFailure: { code: "failed", retryable },
      uploadErrorRetryable: "reported",
    });
    expect(await ada.status(id)).toMatchObject({
      url: null,
      upload: { state: "failed", error: { retryable } },
    });
    ada.configure({ uploadFailure: null });
    expect((await uploadOf(ada, id)).state).toBe(state);
    await ada.create(...intent("organization"));
    expect((await uploadOf(ada, id)).state).toBe("uploaded");
  },
);

it("refuses, as retryable, to record offline in a thread that must catch up", async () => {
  const { emulator, ada, id } = await setupShared();
  emulator.teammate("bo").send(id, "Unseen");
  ada.configure({ offline: true });
  const append = ada.begin(
    ["thread", "append", id, "--source", "a", "--external-id", "b", ...local],
    JSON.stringify(said(1)),
  );
  await append.until({
    error: expect.objectContaining({ reason: "catching_up", retryable: true }),
  });

  ada.configure({ offline: false });
  const watch = await ada.watch(id);
  emulator.teammate("bo").reply(id, "Seen");
  await expect.poll(() => watch.frames("item")).toHaveLength(2);
  ada.configure({ offline: true });
  expect(await ada.append(id, [said(1)], ...local)).toEqual(["recorded"]);
});

it("uploads each record once when processes race, or one dies before noting its success", async () => {
  const { emulator, ada, id, directory } = await setupShared();
  ada.configure({ offline: true });
  await ada.append(id, [said(1), said(2)], ...local);
  const [pending, before] = [join(ada.env.DELTA_EMULATOR_HOME, "pending"), join(directory, "copy")];
  cpSync(pending, before, { recursive: true });
  ada.configure({ offline: false });
  await Promise.all([ada.real.status(id), ada.real.status(id)]);

  rmSync(pending, { recursive: true });
  cpSync(before, pending, { recursive: true });
  emulator.teammate("bo").send(id, "No conflict");
  expect(await ada.append(id, [said(3)])).toEqual(["recorded"]);
  expect(sequences(emulator.records(id))).toEqual([1, 2, 3]);
});
