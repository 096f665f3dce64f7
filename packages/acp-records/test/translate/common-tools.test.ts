import { expect, it } from "vitest";
import { call, result } from "../support/outgoing.ts";
import { vaultThread } from "../support/vault.ts";

it.each([
  ["read_file", { path: "Local.md" }, "read", "Read Local.md"],
  ["readFile", { filePath: "Local.md", limit: 5 }, "read", "Read Local.md"],
  ["read", { file_path: "Marked.md" }, "read", "Read a private file"],
  ["read", { path: "/etc/hosts" }, "read", "Read a file outside the folder"],
  ["writeFile", { path: "Local.md", content: "a" }, "edit", "Write Local.md"],
  ["edit", { path: "Local.md", oldText: "a", newText: "b" }, "edit", "Edit Local.md"],
  ["list-files", { path: "Notes" }, "read", "List a folder"],
  ["grep", { pattern: "my pay", path: "Notes" }, "search", "Search files"],
  ["bash", { command: "git log -- my-pay" }, "execute", "Run git"],
])("knows %s %j", async (name, input, kind, title) => {
  const [update] = await vaultThread()(call(name, input));
  expect([update.kind, update.title, update.rawInput]).toEqual([kind, title, undefined]);
});

it.each([
  ["readFile", { path: "Synced.md", bucket: "payroll" }],
  ["readFile", { path: "Synced.md", filePath: "Local.md" }],
  ["readFile", { path: ["Synced.md"] }],
  ["readFile", "Synced.md"],
  ["readFile", { path: "Synced.md" }, { kind: "fetch" }],
  ["read_email", { path: "Synced.md" }],
  ["edit", { path: "Synced.md", oldString: "a", newString: "canary", alsoIn: "Marked.md" }],
  ["writeFile", { path: "Synced.md", content: { from: "canary" } }],
])("sends nothing of %s %j, which may be any tool", async (name, input, more = {}) => {
  const updates = await vaultThread()(call(name, input, more), result("canary"));
  expect(updates).toHaveLength(2);
  expect(JSON.stringify(updates)).not.toMatch(/canary|Synced/);
});

it("treats the content of a common tool's file as it does Claude Code's", async () => {
  const read = async (name, path) =>
    (await vaultThread()(call(name, { path }), result("canary")))[1].content;
  for (const path of ["Synced.md", "Local.md", "Marked.md", ".env"])
    expect(await read("readFile", path)).toEqual(await read("Read", path));
  expect(JSON.stringify(await read("readFile", "Synced.md"))).toContain("canary");
});
