import { join } from "node:path";
import { expect, it } from "vitest";
import { emulatorPath } from "../../src/index.ts";
import { as, setup, start, writeFiles } from "../support.ts";

it("reports the configured contract without an account, and keeps a journal", async () => {
  const { ada, bo } = setup({ signedOut: true, contract: { min: 9, max: 12 } });
  expect(await ada.run("thread", "contract")).toEqual({ operation: "contract", min: 9, max: 12 });
  expect(ada.invocations().map(({ argv }) => argv)).toEqual([["--json", "thread", "contract"]]);
  expect(bo.invocations()).toEqual([]);
});

it.each([
  [["thread", "unmount"], "unrecognized subcommand"],
  [["thread", "contract", "--json"], "--json"],
  [["open", "https://delta.dev/join/thread_01"], "'--json' cannot be used"],
  [["thread", "search", "--force"], "--force"],
  [["thread", "status", "x"], "--source"],
  [["thread", "share", "x", "--visibility", "private"], "must be organization"],
  [["thread", "create", ...as("a"), "--visibility", "private"], "needs --organization"],
])("answers %j with exit code 2 and text on stderr alone", async (args, cause) => {
  const result = await setup().ada.open(...args).exited;
  expect(result).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

it("names a folder variable that is not set", async () => {
  const env = { ...setup().ada.env, DELTA_EMULATOR_HOME: "" };
  const { code, stderr } = await start(process.execPath, [emulatorPath, "org", "list"], { env })
    .exited;
  expect([code, stderr]).toEqual([1, expect.stringContaining("DELTA_EMULATOR_HOME is not set")]);
});

it("prints errors in the configured way", async () => {
  const { ada } = setup({ signedOut: true });
  const plain = await ada.open("org", "list").exited;
  expect(plain).toMatchObject({ code: 1, stderr: expect.stringMatching(/^delta: /) });
  expect(JSON.parse(plain.stdout).error.code).toBe("authentication_required");

  ada.configure({
    errorExitCode: 2,
    errorFormat: "pretty",
    errorStream: "stderr",
    splitLines: true,
  });
  const pretty = `${JSON.stringify(JSON.parse(plain.stdout), null, 2)}\n`;
  for (const { open } of [ada, ada.real]) {
    expect(await open("org", "list").exited).toEqual({ code: 2, stdout: "", stderr: pretty });
  }
});

it("fails the named command once", async () => {
  const { ada } = setup();
  ada.failNext("org list", { code: "app_unavailable", retryAfterMs: 5 });
  expect(await ada.run("org", "current")).toHaveProperty("organization");
  expect((await ada.run("org", "list")).error).toMatchObject({
    retryable: true,
    retry_after_ms: 5,
  });
  expect(await ada.run("org", "list")).toHaveProperty("organizations");
});

it("refuses a misspelt setting and a folder in another format", async () => {
  const { ada, directory } = setup();
  expect(() => ada.configure({ ofline: true })).toThrow("ofline");
  writeFiles(join(directory, "server"), { "format.json": "99" });
  expect((await ada.run("org", "list")).error.message).toContain("another version");
});
