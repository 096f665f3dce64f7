import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createDeltaCli } from "@delta-bridge/delta-cli";
import { openListedThread } from "@delta-bridge/session";
import { expect, it } from "vitest";
import { setup, transcriptOf } from "./setup.ts";

const plain = transcriptOf("plain");

it("lists what a failed share left unsent, and flushes it from the store that it began with", async () => {
  const { run, json, share, ada, emulator, home } = await setup();
  expect((await run(["status", "--emulator"])).stdout).toBe("This device has no threads.");
  const failure = { error: { code: "failed", message: "no room", retryable: false } };
  ada.failNextAppend(failure);
  ada.failNextAppend(failure);
  ada.failNextAppend(failure);
  expect(await share(plain, ["--store", "sqlite"])).toMatchObject({ exitCode: 1, stderr: "" });
  expect(globSync(join(home, "**/outbox/*.{db,sqlite}"))).toHaveLength(1);

  const { stdout } = await run(["status", "--emulator"]);
  expect(stdout).toMatch(/shared, private, 5 records unsent\n {2}https:[^]*delta-bridge flush/);
  expect(await json(["flush", "--emulator"])).toMatchObject({ exitCode: 1, unsent: 5 });
  await json(["flush", "--emulator"]);
  expect(await json(["flush", "--emulator", "--store", "file"])).toMatchObject({
    exitCode: 0,
    unsent: 0,
  });
  expect(emulator.records(emulator.threads()[0].threadId)).toHaveLength(5);
});

it("offers a new thread for a transcript that has lost what was shared of it", async () => {
  const { share, read, emulator, home } = await setup();
  const path = join(home, "chat.jsonl");
  const whole = readFileSync(plain, "utf8");
  writeFileSync(path, whole);
  await share(path);
  const lines = whole.split("\n");
  const firstReply = lines.findIndex((line) => line.includes('"role":"assistant"'));
  writeFileSync(path, `${lines.slice(0, firstReply + 1).join("\n")}\n`);
  expect((await share(path)).error).toMatchObject({ code: "cursor_lost" });

  const { url } = await share(path, ["--new-thread"]);
  expect(url).toBe(emulator.threads()[1].url);
  expect(await read(url)).toHaveLength(2);
});

it("offers a new thread when Delta refuses a record for good, and never starts one unasked", async () => {
  const { share, read, ada, emulator } = await setup();
  ada.configure({ refusedRecords: [{ sequence: 2 }] });
  expect((await share(plain)).error).toMatchObject({
    cure: expect.stringContaining("--new-thread"),
  });
  expect(emulator.threads()).toHaveLength(1);

  const [{ externalId }] = emulator.records(emulator.threads()[0].threadId);
  ada.configure({ refusedRecords: [{ sequence: 2, externalId }] });
  const { url } = await share(plain, ["--new-thread"]);
  expect(url).toBe(emulator.threads()[1].url);
  expect(await read(url)).toHaveLength(4);
});

it("shows a stop that Delta has not confirmed, until a flush has finished it", async () => {
  const { run, json, ada, home } = await setup();
  const stateDirectory = join(home, "kept");
  const flags = ["--state-dir", stateDirectory, "--delta", ada.path];
  await json(["share", plain, "--yes", "--visibility", "organization", ...flags]);
  const [{ id }] = (await json(["status", ...flags])).threads;
  ada.configure({ offline: true });
  const session = await openListedThread(id, { stateDirectory, delta: createDeltaCli(ada) });
  await session.unshare();
  await session.close({ timeoutMs: 0 });

  const pending = /organization, stopped here[^]*Pending in Delta: stop sharing\./;
  const { stdout } = await run(["status", ...flags]);
  expect(stdout).toMatch(pending);
  expect(stdout).toContain("delta-bridge flush");
  const impatient = { env: { ...ada.env, DELTA_BRIDGE_WAIT_SECONDS: "0" } };
  expect(await run(["flush", ...flags], impatient)).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(pending),
  });

  ada.configure({ offline: false });
  const flushed = await run(["flush", ...flags]);
  expect(flushed.exitCode).toBe(0);
  expect(flushed.stdout).toContain("shared, ended, nothing unsent");
  expect(flushed.stdout).not.toContain("Pending");
});
