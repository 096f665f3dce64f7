import { expect, it } from "vitest";
import { appended, findLines, insertion } from "../../src/notes/lines.ts";

/** The note after an insertion at the line that has the `|`. */
function inserted(marked, markdown = "NEW") {
  const cursor = marked.split("\n").findIndex((line) => line.includes("|"));
  const lines = marked.replace("|", "").split("\n");
  const { at, text } = insertion(lines.join("\n"), cursor, markdown);
  lines[at.line] = lines[at.line].slice(0, at.ch) + text + lines[at.line].slice(at.ch);
  return lines.join("\n");
}

it.each([
  ["|", "NEW\n"],
  ["o|ne\ntwo\n\nthree", "one\ntwo\n\nNEW\n\nthree"],
  ["one|", "one\n\nNEW\n"],
  ["one|\n\n```js\nopen", "one\n\nNEW\n\n```js\nopen"],
  ["one\n```js\nop|en\n\n", "one\n\nNEW\n\n```js\nopen\n\n"],
])("inserts a paragraph of its own into %j", (note, expected) => {
  expect(inserted(note)).toBe(expected);
});

it.each([
  ["---", "---"],
  ["\uFEFF---\r", "---\r"],
  ["```dataviewjs", "```"],
  ["````\n```", "````"],
  ["```js\n    ```", "```"],
  ["- ~~~", "  ~~~"],
  ["<%*", "%>"],
  ["<pre>", "</pre>"],
  ["<!--", "-->"],
  ["%%", "%%"],
  ["$$", "$$"],
])("never inserts between %j and %j", (opener, closer) => {
  expect(inserted(`${opener}\n|\n${closer}\n\nend`)).toBe(`${opener}\n\n${closer}\n\nNEW\n\nend`);
});

it("lets a message neither become the note's properties nor join its list", () => {
  expect(inserted("|", "---\npublish: true\n---")).toMatch(/^<!-- -->\n\n---/);
  expect(inserted("- item|", "    code")).toBe("- item\n\n<!-- -->\n\n    code\n");
});

it("appends to a note that has no editor", () => {
  expect(appended("one\n\ntwo\n", "NEW")).toBe("one\n\ntwo\n\nNEW\n");
});

it("finds a comment's lines whatever spaces stand between their words", () => {
  const region = { first_line: 1, last_line: 1, status: null, text: "the north marsh" };
  expect(findLines("x\nthe\u00a0north  marsh", [region]).first).toBe(1);
});

it.each([
  ["where they were", "a\nb\nc\nb\nc", { first: 3, last: 4, hasChanged: false }],
  ["after they moved", "\uFEFFb\r\n  c\r\n", { first: 0, last: 1, hasChanged: false }],
  ["as near as it can once they are gone", "x\ny", { first: 1, last: 1, hasChanged: true }],
])("finds a comment's lines %s", (_, text, expected) => {
  const region = { first_line: 4, last_line: 5, status: null, text: "b\nc\n" };
  expect(findLines(text, [region])).toEqual(expected);
});
