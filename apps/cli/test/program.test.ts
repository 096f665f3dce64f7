import { expect, it } from "vitest";
import { setup } from "./setup.ts";

it.each([
  [["shar"], "Did you mean share?"],
  [["share", "a.jsonl", "--visibility", "public"], "private, organization"],
  [["share", "a.jsonl", "--files", ""], "empty"],
  [["share", "--invite", "bo@example.com", "a.jsonl"], "session id before --invite"],
  [["share", "a.jsonl", "--no-remote"], "Give --files"],
  [["share", "a.jsonl", "--files", ".", "--no-remote", "--own-remote"], "only one of"],
  [["acp", "--share", "--into", "here", "agent"], "cannot be used with"],
  [["doctor", "--store", "paper"], "paper"],
  [["doctor", "--emulator", "--delta", "delta"], "cannot be used with"],
])("refuses %j as wrong usage", async (args, cause) => {
  const { json } = await setup();
  expect(await json(args)).toEqual({
    exitCode: 2,
    stderr: "",
    error: {
      code: "usage",
      cause: expect.stringContaining(cause),
      cure: expect.stringContaining("--help"),
    },
  });
});

it("says where an option goes when it comes before the command", async () => {
  const { run } = await setup();
  expect((await run(["--emulator", "status"])).stderr).toContain("Options go after the command.");
});

it("shows help with success when asked, and with exit code 2 when given nothing", async () => {
  const { run } = await setup();
  expect(await run(["watch", "--help"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/--state-dir[^]*Examples:[^]*delta-bridge watch LINK/),
  });
  expect((await run(["--version"])).stdout).toMatch(/^\d+\.\d+\.\d+/);
  expect(await run([])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("doctor") });
});

it.each([
  [["share", "a.jsonl", "--invite", "bo@example.com,nobody"], "“nobody” is not an email address."],
  [["watch", "delta://join/thread_01a delta://join/thread_01b"], "2 different threads"],
])("refuses %j before it asks Delta anything", async (args, cause) => {
  const { json, ada } = await setup();
  expect(await json([...args, "--emulator"])).toMatchObject({
    exitCode: 1,
    error: { cause: expect.stringContaining(cause) },
  });
  expect(ada.invocations()).toEqual([]);
});
