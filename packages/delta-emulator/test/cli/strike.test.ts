import { expect, it } from "vitest";
import { as, jsonLines, KILLED, running, said, setup, setupShared, stop } from "../support.ts";

const endings = {
  error: { code: 1, stdout: expect.stringContaining('"retryable":true') },
  kill: { code: "SIGKILL", stdout: "" },
  garbage: { code: 0, stdout: expect.stringMatching(/^<html>/) },
  torn: { code: "SIGKILL", stdout: expect.stringMatching(/^\{[^\n}]+$/) },
};

it.each(Object.keys(endings))(
  "strikes with %s before or after a command takes effect",
  async (kind) => {
    const { emulator, ada } = setup();
    for (const [threads, when] of ["before", "after"].entries()) {
      ada.breakNext("thread create", { kind, when });
      expect(await ada.open("thread", "create", ...as("a")).exited).toMatchObject(endings[kind]);
      expect(emulator.threads()).toHaveLength(threads);
    }
    expect(ada.running()).toEqual([]);
  },
);

it.each([
  ["inside this process", (ada) => ada, "SIGKILL"],
  ["as a process", (ada) => ada.real, KILLED],
])("hangs until stopped, and dies in mid-batch, %s", async (_, pick, killed) => {
  const { emulator, ada, id } = await setupShared();
  const append = (...records) =>
    pick(ada).begin(["thread", "append", id, ...as("ada")], jsonLines(records));
  ada.failNextAppend({ kind: "hang", when: "after" });
  const hung = append(said(1));
  await expect.poll(() => emulator.records(id)).toHaveLength(1);
  expect(ada.running()).toHaveLength(1);
  expect((await stop(hung)).stdout).toBe("");

  ada.failNextAppend({ kind: "torn", afterRecords: 2 });
  const torn = append(said(2), said(3), said(4));
  const { code, stdout } = await torn.exited;
  expect([code, stdout.endsWith("\n")]).toEqual([killed, false]);
  expect(torn.lines()).toMatchObject([{ sequence: 2 }]);
  expect(emulator.records(id)).toHaveLength(3);
});

it("gives receipts up to a reset of the history, and forgets faults when asked", async () => {
  const { ada, id } = await setupShared();
  ada.failNextAppend({ afterRecords: 1, error: { code: "history_reset" } });
  ada.failNextAppend({ kind: "kill" });
  expect(await ada.append(id, [said(1), said(2)])).toEqual(["recorded", "history_reset"]);
  ada.clearFaults();
  expect(await ada.append(id, [said(2)])).toEqual(["recorded"]);
});

it("refuses one session's record every time", async () => {
  const { ada, bo, id, url } = await setupShared({
    refusedRecords: [{ sequence: 2, externalId: "ada" }],
  });
  const batch = [running(1), said(2), said(3)];
  expect(await ada.append(id, batch)).toEqual(["recorded", "invalid_record"]);
  expect(await ada.append(id, batch)).toEqual(["duplicate", "invalid_record"]);
  expect(await bo.append(url, batch)).toEqual(["recorded", "recorded", "recorded"]);
});
