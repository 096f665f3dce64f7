import { expect, it } from "vitest";
import { freePath, markedPart, noteName, updateNote } from "../../src/notes/note-text.ts";

const around = (part) => `---\ntags: [a]\n---\nBefore\n\n${part}\n\nAfter $&\n`;

it("rewrites only its own part of a note", () => {
  expect(updateNote(around(markedPart("Old")), "New $& $1")).toEqual({
    text: around(markedPart("New $& $1")),
    wasEdited: false,
  });
});

it("does not take changed line endings for an edit", () => {
  const note = around(markedPart("Old\n\nlines")).replaceAll("\n", "\r\n");
  const { text, wasEdited } = updateNote(note, "New");
  expect(wasEdited).toBe(false);
  expect(text).not.toContain("Old");
});

it.each([
  ["wrote inside the part", (note) => note.replace("Old", "Old\nMine")],
  ["wrote on a marker's line", (note) => note.replace("%%\n\nOld", "%% Mine %%\n\nOld")],
  ["wrote inside a marker", (note) => note.replace("Saving", "Mine. Saving")],
  ["removed the first marker", (note) => note.replace(/^%% Delta.*/m, "Mine")],
  ["removed the last marker", (note) => note.replace(/^%% End.*/m, "Mine")],
  ["removed both markers", (note) => note.replace(/^%%.*/gm, "Mine")],
])("loses nothing when the user %s, and updates in place from then on", (_, edit) => {
  const first = updateNote(edit(around(markedPart("Old"))), "New");
  expect(first.wasEdited).toBe(true);
  for (const kept of ["tags: [a]", "Before", "Old", "Mine", "After", "New"]) {
    expect(first.text).toContain(kept);
  }
  expect(updateNote(first.text, "Newer")).toEqual({
    text: first.text.replace(markedPart("New"), markedPart("Newer")),
    wasEdited: false,
  });
});

it("does not take a marker in the thread for its own", () => {
  const note = around(markedPart(`~~~\n${markedPart("Quoted")}\n~~~`));
  expect(updateNote(note, "New").text).toBe(around(markedPart("New")));
});

it.each([
  ["Spring survey", "Spring survey"],
  ["../../.obsidian/app", "obsidian app"],
  ["Plan: [[a]] #b <% c %>?", "Plan a b c"],
  ["two\nlines. ", "two lines"],
  ["NUL", "Thread NUL"],
  ["...", "Delta thread"],
  ["🌱".repeat(500), "🌱".repeat(60)],
])("makes a safe name of a title (%#)", (title, name) => {
  expect(noteName(title)).toBe(name);
});

it("never picks the path of another note, whatever its case", () => {
  expect(freePath("/", "Plan", ["Inbox/Plan.md"])).toBe("Plan.md");
  expect(freePath("Inbox", "Plan", ["Inbox/plan.md", "Inbox/Plan 2.md"])).toBe("Inbox/Plan 3.md");
});
