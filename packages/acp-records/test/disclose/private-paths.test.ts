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
    "/elsewhere/Journal",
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
  expect([...yes, "Diary", "D:\\Vault\\Journal"].filter(isPrivate)).toEqual(yes);
});

it.each([
  ["Salary", "Money/Salary.md"],
  ["salary.md", "Money/Salary.md"],
  ["[[Salary]]", "Money/Salary.md"],
  ["[[Money/Salary#2026|my pay]]", "Money/Salary.md"],
  ["![[Payslip.png]]", "Attachments/Payslip.png"],
  ["[pay](Money/My%20Salary.md)", "Money/My Salary.md"],
  ["obsidian://open?vault=Home&file=Money%2FSalary", "Money/Salary.md"],
  ["Journal", "Areas/Journal/May.md"],
  ["Areas\\Journal\\", "Areas/Journal/May.md"],
  ['"My Journal"', "My Journal/May.md"],
  ["“Journal”", "Journal/May.md"],
  ["- Journal", "Journal/May.md"],
  ["Journal, Salary", "Salary.md"],
  ["Smith, Jo", "People/Smith, Jo.md"],
  ["Journal.", "Journal/May.md"],
  ["Salary.", "Salary.md"],
  [" /Journal ", "Journal/May.md"],
])("takes %s to mean %s", (entry, path) => {
  for (const directory of ["/vault", "C:\\Users\\ada\\Vault", "\\\\nas\\home\\Vault"]) {
    const isPrivate = privatePathMatcher({ privacy: { privatePaths: [entry] }, directory });
    expect([path, "Notes/Garden.md", "Journal club.md"].filter(isPrivate)).toEqual([path]);
  }
});

it.each([
  ["C:\\Users\\ada\\Vault", "\\Users\\ada\\Vault\\Journal", "Journal\\May.md"],
  ["C:\\Vault", "Journal", "C:\\Vault\\Journal.\\May.md"],
  ["C:\\Vault", "Salary", "Salary.md. "],
  ["C:\\Vault", "Salary", "Salary.md::$DATA"],
  ["\\\\nas\\home\\Vault", "Journal", "\\\\?\\UNC\\NAS\\home\\Vault\\Journal\\May.md"],
  ["\\\\nas\\home\\Vault", "//nas/home/Vault/Journal", "Journal\\May.md"],
])("in %s, %s covers %s", (directory, entry, path) => {
  const isPrivate = privatePathMatcher({ privacy: { privatePaths: [entry] }, directory });
  expect([path, "Notes\\Garden.md"].filter(isPrivate)).toEqual([path]);
});

it("keeps an entry that starts at the root to the root", () => {
  const privacy = { privatePaths: ["/Journal", "./Diary"] };
  const isPrivate = privatePathMatcher({ privacy, directory: "/vault" });
  const paths = ["Journal/a.md", "Diary/a.md", "Work/Journal/a.md", "Work/Diary/a.md"];
  expect(paths.filter(isPrivate)).toEqual(paths.slice(0, 2));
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
  ["apply_patch", { patchText: `*** Begin Patch\n*** Add File: Café.md\n+${phrase}` }],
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

it("does not name a private file, and sends an edit that only mentions one", async () => {
  const prepare = thread(settings);
  const { update } = await prepare(call("Write", { file_path: "Café.md", content: phrase }));
  expect([update.title, update.rawInput]).toEqual(["Write a private file", undefined]);

  await prepare(call("Write", { file_path: "a.md", content: "Journal" }, { id: "d" }));
  expect(JSON.stringify(await prepare(result("", { id: "d" })))).toContain("+Journal");
});

it("withholds a whole result that changed a private file", async () => {
  const prepare = thread(settings);
  await prepare(call("mcp__obsidian__replace", { query: "fear" }));
  const changes = [{ path: "/vault/Café.md", oldText: "", newText: phrase }];
  expect(textOf(await prepare(result(phrase, { changes })))).toBe("[withheld: private path]");
});

it("withholds what a private command prints in the background", async () => {
  const prepare = thread(settings);
  await prepare(call("Bash", { command: "tail -f Café.md" }, { id: "first" }));
  for (const event of [
    call("TaskOutput", { id: "1" }),
    call("Read", { file_path: "/tmp/tasks/b1.output" }),
  ]) {
    await prepare(event);
    expect(textOf(await prepare(result(phrase)))).toMatch(/withheld: private path|^1 line, kept/);
  }
});

it.each([
  [{}, "Bash", phrase],
  [{ shellOutput: false }, "Bash", "1 line, kept on the sender's computer"],
  [{ privatePaths: ["Journal"], shellOutput: true }, "Bash", phrase],
  [{ privatePaths: ["Journal"] }, "Read", phrase],
  [{ privatePaths: ["a.md"] }, "Read", "[withheld: private path]"],
  [{ toolOutput: false }, "Read", "1 line, kept on the sender's computer"],
  [{ toolOutput: false }, "Bash", "1 line, kept on the sender's computer"],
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
