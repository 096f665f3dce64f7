import { expect, it } from "vitest";
import { as, idle, jsonLines, message, record, running, said, setupShared } from "../support.ts";

const tool = (fields) => ({ sessionUpdate: "tool_call_update", toolCallId: "c", ...fields });
const image = { type: "image", mimeType: "image/png", data: "AAA" };
const diff = { type: "diff", changes: [{ operation: "add", path: "note.md" }] };

it("acknowledges resends, and refuses gaps and reused numbers", async () => {
  const { ada, id, emulator } = await setupShared();
  await ada.append(id, [said(1), said(2)]);
  expect(await ada.append(id, [said(3), said(5), said(4)])).toEqual(["recorded", "sequence_gap"]);
  expect(await ada.append(id, [said(1), said(3), said(4), record(2, message("other"))])).toEqual([
    "duplicate",
    "duplicate",
    "recorded",
    "invalid_record",
  ]);
  expect(emulator.records(id).map(({ sequence }) => sequence)).toEqual([1, 2, 3, 1, 3, 4]);
});

it.each([
  ["whole message", record(1, { ...message("a"), sessionUpdate: "agent_message_chunk" })],
  ["not a supported update", record(1, { sessionUpdate: "usage_update" })],
  ["messageId", record(1, { sessionUpdate: "user_message" })],
  ["not ACP v2", record(1, tool({ status: "done" }))],
  ["base64", record(1, { ...message("a"), content: [image] })],
  ["absolute", record(1, tool({ content: [diff] }))],
  ["producer_version", record(1, tool({ _meta: { delta: { producer_version: "1.0.0-beta" } } }))],
  ["lone surrogate", record(1, message("\ud83d"))],
  ["turnSequence", said(1, 1)],
  ["schemaVersion", { ...said(1), schemaVersion: 2 }],
  ["extra", { ...said(1), extra: true }],
  ["valid JSON", Buffer.from("{\n")],
  ["UTF-8", Buffer.from([0xff])],
  ["16 MiB", Buffer.alloc(17 * 1024 * 1024, " ")],
])("refuses a bad record, saying: %s", async (cause, input) => {
  const { ada, id, emulator } = await setupShared();
  expect(await ada.append(id, Buffer.isBuffer(input) ? input : [input])).toEqual([
    "invalid_record",
  ]);
  expect(emulator.rejections(id)[0].message).toContain(cause);
  expect(emulator.records(id)).toEqual([]);
});

it("fences a turn that was taken over or has finished", async () => {
  const { ada, bo, id, url } = await setupShared();
  await ada.append(id, [running(1)]);
  await bo.append(url, [running(1)]);
  expect(await ada.append(id, [said(2, 1), idle(3, 1), said(2, 1), said(4)])).toEqual([
    "fenced",
    "fenced",
    "duplicate",
    "recorded",
  ]);
  expect((await ada.status(id)).producer).toMatchObject({
    next_sequence: 5,
    turn: { sequence: 1, status: "superseded" },
  });
  expect(
    await bo.append(url, [idle(2, 1), said(3, 1), running(4), said(5, 1), said(6, 4)]),
  ).toEqual(["recorded", "fenced", "recorded", "fenced", "recorded"]);
});

it("gives the other answer to each open question", async () => {
  const { ada, bo, id, url } = await setupShared({
    fencedResend: "fenced",
    supersededIdle: "recorded",
    unopenedTurn: "rejected",
    resendEquality: "value",
    unknownFields: "ignored",
    unprovenValues: "rejected",
    localOnJoined: "rejected",
  });
  await ada.append(id, [{ ...running(1), extra: true }]);
  await bo.run("thread", "stop", url);
  const reordered = { sequence: 2, ...said(2, 1) };
  expect(await ada.append(id, [said(2, 1), reordered, idle(3, 1), said(4, 2)])).toEqual([
    "fenced",
    "fenced",
    "recorded",
    "invalid_record",
  ]);
  expect(await ada.append(id, [record(4, tool({ status: "pending" }))])).toEqual([
    "invalid_record",
  ]);
  expect(await bo.append(url, [said(1)], "--acknowledge", "local")).toEqual(["invalid_invocation"]);
});

it("strikes with each queued fault once", async () => {
  const { ada, id } = await setupShared();
  ada.failNextAppend({ error: { code: "reload_required" } });
  ada.failNextAppend({ afterRecords: 1 });
  ada.failNextAppend({ loseReceipts: true });
  const batch = [said(1), said(2)];
  expect(await ada.append(id, batch)).toEqual(["reload_required"]);
  expect(await ada.append(id, batch)).toEqual(["recorded", "failed"]);
  expect(await ada.append(id, batch)).toEqual(["failed"]);
  expect(await ada.append(id, batch)).toEqual(["duplicate", "duplicate"]);
});

it("can answer before stdin closes", async () => {
  const { ada, id } = await setupShared({ receipts: "streamed" });
  const append = ada.real.open("thread", "append", id, ...as("ada"));
  append.child.stdin.write(jsonLines([said(1)]));
  await append.until({ sequence: 1, next_sequence: 2, duplicate: false, turn_sequence: null });
});

it("records each record once when processes race and one is killed", async () => {
  const { ada, id, emulator } = await setupShared({ receipts: "streamed" });
  const batch = Array.from({ length: 3000 }, (_, index) => said(index + 1));
  const victim = ada.real.open("thread", "append", id, ...as("ada"));
  victim.child.stdout.once("data", () => victim.child.kill("SIGKILL"));
  victim.child.stdin.write(jsonLines(batch));
  await Promise.all([victim.exited, ada.real.append(id, batch), ada.real.append(id, batch)]);

  const recorded = emulator.records(id).filter(({ disposition }) => disposition === "recorded");
  expect(recorded.map(({ line }) => `${line}\n`).join("")).toBe(jsonLines(batch));
});

it.each([
  { sessionUpdate: "plan_update", plan: { type: "items", planId: "plan", entries: [] } },
  { sessionUpdate: "notice", severity: "info", title: "Done" },
])("takes a $sessionUpdate only from contract 10 on, and only in a turn", async (update) => {
  const { ada, id } = await setupShared();
  expect(await ada.append(id, [running(1), record(2, update, 1)])).toEqual([
    "recorded",
    "invalid_record",
  ]);
  ada.configure({ contract: { min: 8, max: 10 } });
  expect(await ada.append(id, [record(2, update)])).toEqual(["invalid_record"]);
  expect(await ada.append(id, [record(2, update, 1)])).toEqual(["recorded"]);
});
