import { expect, it } from "vitest";
import { contentOf, differences } from "../../src/folders/content.ts";
import * as text from "../../src/folders/text.ts";

const names = ({ actions }) => actions.map(([, name]) => name).join(", ");
const note = (content) => contentOf("a.md", Buffer.from(content));

it.for([
  [{ kind: "added", from: "thread" }, "Open"],
  [{ kind: "changed", from: "thread", versionId: "v" }, "Open, Compare, Restore mine"],
  [{ kind: "changed", from: "here", versionId: "v" }, "Open, Compare, Restore earlier"],
  [{ kind: "deleted", from: "thread", versionId: "v" }, "Compare, Restore mine"],
  [{ kind: "conflict", from: "thread", copy: "b.md" }, "Open, Open theirs, Compare"],
])("offers only what applies to change %#", ([change, buttons]) => {
  expect(names(text.changeEntry(change))).toBe(buttons);
});

it.for([
  [{ direction: "out", change: "write", ticket: "t" }, "Share anyway, Never sync"],
  [{ direction: "in", change: "write", ticket: "t" }, "View, Accept, Never sync"],
  [{ direction: "out", change: "delete", ticket: "t" }, "Bring back, Delete for everyone"],
  [{ direction: "in", change: "delete", ticket: "t" }, "Keep mine, Delete here too"],
  [{ direction: "out", change: "write" }, "Never sync"],
])("offers only what applies to held file %#", ([file, buttons]) => {
  expect(names(text.heldEntry(file))).toBe(buttons);
});

it("groups deletions by their direction and reason, and nothing else", () => {
  const held = (path, fields) => ({
    ...{ path, direction: "in", change: "delete", reason: "Many", ticket: "t", ...fields },
  });
  const groups = text.groupHeld([
    ...[held("a"), held("b"), held("c", { direction: "out" }), held("d", { reason: "Hidden" })],
    ...[held("e", { change: "write" }), held("f", { change: "write" })],
  ]);
  expect(groups.map((files) => files.map(({ path }) => path).join("")).join()).toBe("ab,c,d,e,f");
});

it("names only those of the vault's files that cannot be kept from the agent", () => {
  const facts = (isKeptOut) =>
    text.confinementFacts({ actions: true, parentFiles: [{ path: "CLAUDE.md", isKeptOut }] });
  expect(facts(true)).toEqual([]);
  expect(facts(false)[0].text).toContain("still reads your vault's “CLAUDE.md”");
});

it("keeps a file's name from posing as another line of what would leave", () => {
  const leaving = { files: [{ path: "a.md\nb.md" }], deleting: [], flagged: [] };
  expect(text.aboutResuming(leaving).quoted).not.toContain("\n");
});

it("compares text by its lines, whatever ends them, and a missing file as empty", () => {
  expect(differences(note("a\r\nb\r\n"), note("a\nc\n"))).toEqual([
    { kind: "plain", text: "a" },
    { kind: "removed", text: "b" },
    { kind: "added", text: "c" },
  ]);
  expect(differences(note("a"), contentOf("a.md", undefined))).toEqual([
    { kind: "removed", text: "a" },
  ]);
});

it("does not compare images, binary files or long texts that have nothing in common", () => {
  const lines = (word) => note(Array.from({ length: 2000 }, (_, at) => word + at).join("\n"));
  expect(differences(lines("a"), lines("b"))).toBeUndefined();
  expect(differences(note("a"), note("a\0"))).toBeUndefined();
  expect(contentOf("Photo.JPG", Buffer.from("x"))).toMatchObject({ type: "image/jpeg" });
  expect(contentOf("Logo.svg", Buffer.from("<svg/>")).kind).toBe("text");
});
