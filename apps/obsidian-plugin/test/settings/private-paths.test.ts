import { expect, it } from "vitest";
import { afterMove, entriesFor } from "../../src/settings/private-paths.ts";

const isPrivate = async (list, path) => (await entriesFor(list, path, "/vault")).length > 0;
const move = (list, from, to) =>
  afterMove(list, { from, to, isFolder: !from.endsWith(".md") }, "/vault");

it.for([
  ["Journal", "Journal", "Diary", "/a.md"],
  ["journal/", "Journal", "Old/Diary", "/a.md"],
  ["- Journal", "Journal", "Diary", "/a.md"],
  ["Journal, Health", "Journal", "Diary", "/a.md"],
  ["Journal", "Journal", "Tax, 2024 [old] #1", "/a.md"],
  ["Journal", "Journal", "~", "/a.md"],
  ["Journal", "Journal/2025", "Archive/2025", "/a.md"],
  ["/Work/HR", "Work", "Job", "/HR/a.md"],
  ["Health/*.md", "Health", "Body", "/new.md"],
  ["[[Salary]]", "Notes/Salary.md", "Notes/Pay.md", ""],
])("keeps %j private when %j becomes %j, and moves again", async ([list, from, to, rest]) => {
  const once = await move(list, from, to);
  const last = rest ? "Last" : "Last.md";
  const twice = await move(once, to, last);
  expect(await isPrivate(list, to + rest)).toBe(false);
  expect(await isPrivate(once, to + rest)).toBe(true);
  for (const place of [from, to, last]) expect(await isPrivate(twice, place + rest)).toBe(true);
  expect(await isPrivate(twice, "Notes/Garden.md")).toBe(false);
});

it.for([
  ["Notes", "Texts"],
  ["Journal", "Old/Journal"],
  ["Journal/a.md", "Notes/a.md"],
])("leaves the list as typed when %j becomes %j", async ([from, to]) => {
  expect(await move(" Journal\n\n", from, to)).toBe(" Journal\n\n");
});
