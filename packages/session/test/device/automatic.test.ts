import * as fs from "node:fs";
import { join } from "node:path";
import { temporaryDirectory } from "@delta-bridge/fixtures";
import { expect, it, onTestFinished } from "vitest";
import { automaticRecording } from "../../src/device/automatic/index.ts";

function setup() {
  const { path, remove } = temporaryDirectory();
  onTestFinished(remove);
  const directory = join(path, "vault");
  fs.mkdirSync(join(directory, ".delta"), { recursive: true });
  const open = (options = {}) =>
    automaticRecording({
      stateDirectory: join(path, "state"),
      scope: directory,
      directory,
      ...options,
    });
  const write = (text) => fs.writeFileSync(join(directory, ".delta/settings.json"), text);
  const questions = [];
  const warnings = [];
  /** A new chat after a restart, with the answer that the user would give. */
  const decide = (answer = false, automatic = open()) =>
    automatic.decide({
      confirmPolicy: async ({ mode, organization }) => (
        questions.push(`${mode} ${organization}`),
        answer
      ),
      onWarning: ({ code }) => warnings.push(code),
    });
  const policy = (mode, organization) => write(JSON.stringify({ threads: { mode, organization } }));
  return { path, directory, open, write, policy, decide, questions, warnings };
}

it("records nothing until it is turned on, for one scope on one device", async () => {
  const { path, directory, open, decide } = setup();
  expect(await open().mode()).toBe("off");
  expect(await decide()).toBeUndefined();
  await open().setMode("organization");
  expect(await decide()).toEqual({ visibility: "organization" });
  expect(await open({ scope: "another vault" }).mode()).toBe("off");
  expect(await open({ stateDirectory: join(path, "laptop") }).mode()).toBe("off");
  expect(fs.readdirSync(directory, { recursive: true })).toEqual([".delta"]);
  await expect(open().setMode("public")).rejects.toThrow();
  expect(await open().mode()).toBe("organization");
});

it("follows a policy after one consent, and asks again whenever it widens", async () => {
  const { policy, decide, questions } = setup();
  const steps = [
    "private a",
    "private a",
    "organization a",
    "private a",
    "organization a",
    "private b",
  ];
  for (const [visibility, organization] of steps.map((step) => step.split(" "))) {
    policy(visibility, organization);
    expect(await decide(true)).toEqual({ visibility, organization });
  }
  expect(questions).toEqual(["private a", "organization a", "organization a", "private b"]);
});

it("takes no for an answer until the policy changes or is forgotten", async () => {
  const { open, policy, decide, questions } = setup();
  policy("organization", "a");
  expect(await decide(false)).toBeUndefined();
  await open().setMode("private");
  expect(await decide(true)).toEqual({ visibility: "private" });
  policy("private", "a");
  await decide(false);
  await open().forgetPolicy();
  expect(await decide(true)).toEqual({ visibility: "private", organization: "a" });
  expect(questions).toEqual(["organization a", "private a", "private a"]);
});

it("asks once for chats that start together, and remembers nothing of a failed question", async () => {
  const { open, policy, decide, questions } = setup();
  const automatic = open();
  policy("private", "a");
  const confirmPolicy = () => Promise.reject(new Error("Closed"));
  await expect(automatic.decide({ confirmPolicy })).rejects.toThrow("Closed");
  await Promise.all([decide(true, automatic), decide(true, automatic)]);
  expect(questions).toEqual(["private a"]);
});

it("reads a policy as Windows saves it, and one without a mode as none", async () => {
  const { open, write, decide, warnings } = setup();
  write(
    '\uFEFF{\r\n"other": 1,\r\n"threads": {"mode": "private", "organization": "org_1"}\r\n}\r\n',
  );
  expect(await decide(true)).toEqual({ visibility: "private", organization: "org_1" });
  write('{"threads":{}}');
  await open().setMode("organization");
  expect(await decide()).toEqual({ visibility: "organization" });
  expect(warnings).toEqual([]);
});

it("records nothing under a manual policy, which names the default organization", async () => {
  const { open, policy, decide, warnings } = setup();
  policy("organization", "a");
  expect(await open().defaultOrganization()).toBeUndefined();
  policy("manual", "a");
  expect(await open().defaultOrganization()).toBe("a");
  await open().setMode("private");
  expect([await decide(true), await decide(true)]).toEqual([undefined, undefined]);
  expect(warnings).toEqual(["manual_policy"]);
});

it.each([
  ["torn JSON", "{"],
  ["a list", "[]"],
  ["an unknown mode", '{"threads":{"mode":"public","organization":"a"}}'],
  ["no organization", '{"threads":{"mode":"private"}}'],
  ["a flag for an organization", '{"threads":{"mode":"private","organization":"--help"}}'],
  ["a huge file", `{}${" ".repeat(2 ** 20)}`],
])("treats %s as manual, and reports it once", async (_, text) => {
  const { open, write, decide, questions, warnings } = setup();
  await open().setMode("private");
  write(text);
  expect([await decide(true), await decide(true)]).toEqual([undefined, undefined]);
  expect({ questions, warnings }).toEqual({ questions: [], warnings: ["invalid_policy"] });
});
