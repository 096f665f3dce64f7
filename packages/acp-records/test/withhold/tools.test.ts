import { temporaryDirectory } from "@delta-bridge/fixtures";
import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { privatePathMatcher } from "../../src/index.ts";
import { call, result, textOf, thread } from "../support/outgoing.ts";

const privatePaths = ["Journal/", "Café.md", "My Diary.md", "*.{key,pem}", "~/Taxes", "[Old]"];
const settings = { privacy: { privatePaths, shellOutput: true }, hostPaths: ["/vault/.obsidian"] };
const phrase = "I fear geese";
const hidden = "[withheld: lines from a private path]";

it("knows a private path however it is spelled, and no other", () => {
  const isPrivate = privatePathMatcher({ ...settings, directory: "/vault" });
  const yes = [
    ...["Journal", "/vault/Journal/a/b.md", "./Notes/../JOURNAL//a.md", "../vault/Journal/a.md"],
    ...["Journal\\a.md", "Cafe\u0301.md", "file:///vault/My%20Diary.md", "a/.b/c.pem", "[Old]/a"],
    ...["~/Taxes/2026.pdf", "$HOME/taxes", join(homedir(), "Taxes"), ".obsidian/app.json"],
    ...[".env", "/elsewhere/.env.local", "app/.ENV.production", "prod.env"],
  ];
  const no = [
    "",
    ".",
    "Journal club.md",
    "Notes/Journal",
    "Journal/../a.md",
    ".env.example",
    "process.env",
  ];
  expect([yes.filter((path) => !isPrivate(path)), no.filter(isPrivate)]).toEqual([[], []]);
});

it("reads Windows paths, and takes the user's paths from their root", () => {
  const privacy = { privatePaths: ["Journal"], root: "C:\\Vault" };
  const isPrivate = privatePathMatcher({ privacy, directory: "C:\\Vault\\Notes" });
  const yes = [
    "..\\journal\\a.md",
    "c:/vault/Journal",
    "\\\\?\\C:\\Vault\\Journal",
    "/c/Vault/Journal",
  ];
  expect([...yes, "Journal", "D:\\Vault\\Journal"].filter(isPrivate)).toEqual(yes);
});

it("follows links to a private folder, and from one", () => {
  const { path: directory, remove } = temporaryDirectory();
  onTestFinished(remove);
  mkdirSync(join(directory, "Real"));
  writeFileSync(join(directory, "Real/a.md"), phrase);
  symlinkSync("Real", join(directory, "Journal"));
  symlinkSync("Journal/a.md", join(directory, "link.md"));
  symlinkSync("Journal", join(directory, "Door"));
  const isPrivate = privatePathMatcher({ ...settings, directory, realPath: realpathSync });
  const yes = ["link.md", "Real/a.md", "Door/not/yet.md"];
  expect([...yes, "other.md"].filter(isPrivate)).toEqual(yes);
});

it.each([
  ["Read", { file_path: "/vault/Journal/a.md" }],
  ["Edit", { file_path: ".env", old_string: phrase, new_string: phrase }],
  ["Write", { file_path: ".obsidian/app.json", content: phrase }],
  ["MultiEdit", { file_path: "Café.md", edits: [{ old_string: phrase }] }],
  ["NotebookEdit", { notebook_path: "Journal/a.ipynb", new_source: phrase }],
  ["Grep", { pattern: phrase, path: "Journal" }],
  ["write_to_file", { TargetFile: "/vault/Café.md", CodeContent: phrase }],
  ["mcp__files__read_many", { sources: ["a.md", "Journal/a.md"], why: phrase }],
  ["mcp__obsidian__append", { note: "My Diary", text: phrase }],
  ["Bash", { command: `echo ${phrase} >>Journal/a.md`, description: phrase }],
  ["Bash", { command: "cat My\\ Diary.md" }],
  ["Bash", { command: "cd Notes && cat ../Journal/*" }],
  ["Bash", { command: `python -c "print(open('My Diary.md').read())"` }],
  ["Bash", { command: "cat .env*|head" }],
  ["run_command", { CommandLine: 'type "Journal\\a.md"' }],
])("withholds all content of %s %j", async (name, input) => {
  const prepare = thread(settings);
  const images = [{ data: "AAAA", mimeType: "image/png" }];
  const changes = [{ path: "/vault/a.md", oldText: null, newText: phrase }];
  expect(JSON.stringify(await prepare(call(name, input, { title: phrase })))).not.toContain(
    "geese",
  );
  const prepared = await prepare(result(phrase, { images, changes }));
  expect(prepared.update.content).toHaveLength(1);
  expect([textOf(prepared), prepared.findings]).toEqual([
    "[withheld: private path]",
    ["private path"],
  ]);
});

it("still shows which file was used, and all of a call that only mentions one", async () => {
  const prepare = thread(settings);
  expect(
    (await prepare(call("Write", { file_path: "Café.md", content: phrase }))).update,
  ).toMatchObject({
    title: "Write Café.md",
    rawInput: { file_path: "Café.md", content: "[withheld: private path]" },
  });
  const input = { file_path: "a.md", content: "Journal" };
  expect((await prepare(call("Write", input, { id: "d" }))).update.rawInput).toEqual(input);
});

it.each([
  ["numbered", `Journal/2026-01-02.md-1-${phrase}\nJournal/2026-01-02.md:2:${phrase}`],
  ["unnumbered", `/vault/My Diary.md-${phrase}\n./My Diary.md:${phrase}`],
  ["without an extension", `.env-1-${phrase}\n.env:2:${phrase}`],
  ["under a heading", `Café.md\n1-${phrase}\n--\n7:${phrase}`],
  ["JSON", JSON.stringify({ File: "/vault/Café.md", LineContent: phrase })],
])("takes a private file's lines out of search results: %s", async (_, lines) => {
  const prepare = thread(settings);
  await prepare(call("Grep", { pattern: "fear" }));
  const around = (middle) => `a.md:1:See Journal/a.md\n${middle}\nJournal-club.md:3:No fear`;
  expect(textOf(await prepare(result(around(lines))))).toBe(around(hidden));
});

it("withholds a whole result whose private lines are countless or cannot be told apart", async () => {
  const prepare = thread(settings);
  await prepare(call("mcp__obsidian__search", { query: "fear" }));
  for (const event of [
    result(JSON.stringify([{ filename: "Café.md", text: phrase }], null, 2)),
    result(`Café.md:1:${phrase}\n`.repeat(20_000)),
    result(`diff --git a/Café.md b/Café.md\n+${phrase}`),
    result(phrase, { changes: [{ path: "/vault/Café.md", oldText: "", newText: phrase }] }),
  ]) {
    expect(textOf(await prepare(event))).toBe("[withheld: private path]");
  }
});

it("withholds what a private command prints in the background", async () => {
  const prepare = thread(settings);
  await prepare(call("Bash", { command: "tail -f Café.md" }, { id: "first" }));
  for (const event of [
    call("TaskOutput", { id: "1" }),
    call("Read", { file_path: "/tmp/tasks/b1.output" }),
  ]) {
    await prepare(event);
    expect(textOf(await prepare(result(phrase)))).toBe("[withheld: private path]");
  }
});

it.each([
  [{}, "Bash", phrase],
  [{ privatePaths: ["Journal"] }, "Bash", "[withheld: shell output]"],
  [{ privatePaths: ["Journal"], shellOutput: true }, "Bash", phrase],
  [{ privatePaths: ["Journal"] }, "Read", phrase],
  [{ privatePaths: ["a.md"] }, "Read", "[withheld: private path]"],
  [{ toolOutput: false }, "Read", "[withheld: tool output]"],
])("goes by the settings at the time of a result: %j, %s", async (privacy, name, shown) => {
  const now = { privacy: {}, hostPaths: ["/vault/.obsidian"] };
  const prepare = thread(now);
  await prepare(call(name, name === "Bash" ? { command: "ls" } : { file_path: "a.md" }));
  now.privacy = privacy;
  expect(textOf(await prepare(result(phrase)))).toBe(shown);
});

it("withholds the result of a call that it has not seen or has forgotten, unless it is made up", async () => {
  const prepare = thread();
  const unknown = "[withheld: result of an unknown call]";
  expect(textOf(await prepare(result(phrase)))).toBe(unknown);
  await prepare(call("Read", {}));
  for (let id = 0; id < 4096; id++) await prepare(call("Read", {}, { id: `${id}` }));
  expect(textOf(await prepare(result(phrase)))).toBe(unknown);
  expect(textOf(await prepare(result("It died.", { synthetic: true })))).toBe("It died.");
});
