import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createCleaner, toUpdate } from "../../src/index.ts";
import { gitApply } from "../support/git.ts";

async function diffOf(change, directory = "/vault") {
  const event = { type: "tool_result", id: "c", output: "", changes: [change] };
  return (await createCleaner().clean(toUpdate(event, { directory, live: false }))).content[0];
}

it("writes a new file as Git does", async () => {
  expect(await diffOf({ path: "/vault/n.md", oldText: null, newText: "a\n" })).toEqual({
    type: "diff",
    changes: [{ operation: "add", path: "/vault/n.md" }],
    patch: {
      format: "git_patch",
      text: "diff --git a/n.md b/n.md\nnew file mode 100644\n--- /dev/null\n+++ b/n.md\n@@ -0,0 +1,1 @@\n+a\n",
    },
  });
});

it("makes patches that Git applies, whatever the text and the file's name", async () => {
  const pieces = ["a\n", "b\n", "\n", "c\r\n", "-- x\n", "++ y\n", "@@ z\n", "猫\u2028", "\\ "];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 20 }).map((all) => all.join(""));
  const name = fc.constantFrom("n.md", "My notes/a b.md", 'say "hi".md', "猫.md", "tab\there");
  const property = fc.asyncProperty(name, fc.option(text), text, async (name, oldText, newText) => {
    fc.pre((oldText ?? "") !== newText);
    const { patch } = await diffOf({ path: `/vault/${name}`, oldText, newText });
    expect(gitApply({ name, oldText, patch: patch.text })).toBe(newText);
  });
  await fc.assert(property, { seed: 1, numRuns: 80 });
});

it.each([
  ["C:\\Vault", "c:\\vault\\Notes\\a.md", "c:\\vault\\Notes\\a.md", "Notes/a.md"],
  ["C:\\Vault", "Notes\\a.md", "C:\\Vault\\Notes\\a.md", "Notes/a.md"],
  ["C:\\Vault", "D:\\a.md", "D:\\a.md", "D:/a.md"],
  ["\\\\nas\\share\\v", "\\\\nas\\share\\v\\a.md", "\\\\nas\\share\\v\\a.md", "a.md"],
  ["/vault/", "a.md", "/vault/a.md", "a.md"],
  ["/vault", "/etc/hosts", "/etc/hosts", "etc/hosts"],
])("in %s, names %s", async (directory, path, absolute, header) => {
  const diff = await diffOf({ path, oldText: "a\n", newText: "b\n" }, directory);
  expect(diff.changes).toEqual([{ operation: "modify", path: absolute }]);
  expect(diff.patch.text.split("\n")[0]).toBe(`diff --git a/${header} b/${header}`);
});

it("gives no patch when nothing changed", async () => {
  expect(await diffOf({ path: "/vault/a", oldText: "a", newText: "a" })).not.toHaveProperty(
    "patch",
  );
});

it("recounts a hunk whose numbers are wrong", async () => {
  const hunk = { oldStart: 4, oldLines: 9, newStart: 4, newLines: 9, lines: [" a", "+b"] };
  const { patch } = await diffOf({ path: "/vault/a", hunks: [hunk] });
  expect(patch.text).toContain("@@ -4,1 +4,2 @@\n a\n+b\n");
});

it("replaces a file whole instead of comparing thousands of changes", async () => {
  const numbered = (word) => Array.from({ length: 3000 }, (_, n) => `same\n${word}${n}`).join("\n");
  const [oldText, newText] = [numbered("old"), numbered("new")];
  const { patch } = await diffOf({ path: "/vault/a", oldText, newText });
  expect(patch.text).toContain("@@ -1,6000 +1,6000 @@\n-same\n");
  expect(gitApply({ name: "a", oldText, patch: patch.text })).toBe(newText);
});
