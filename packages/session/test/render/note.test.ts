import { HOSTILE_MARKDOWN } from "@delta-bridge/fixtures";
import { expect, it } from "vitest";
import { inertMarkdown } from "../../src/render/inert-markdown.ts";
import { threadNote } from "../../src/render/note.ts";
import { activeParts } from "./active.ts";
import { everywhere, message } from "./items.ts";

const comment = (name, quote, text) => ({ author: { name }, target: { quote }, text });

it("draws the title, the conversation, comments and changed files", () => {
  const view = {
    items: () => [message("user_message", "Ada", "See [[Garden#Beds|the beds]].")],
    comments: [comment("Grace", "the beds", "And [[Compost]]?")],
  };
  const files = [
    { path: "Notes/Garden.md", isInVault: true },
    { path: "Notes/C# [old].md", isInVault: true },
    { path: "/elsewhere/run.sh", isInVault: false },
  ];
  expect(threadNote(view, { title: "Spring", files }).split("\n\n")).toEqual([
    "# Spring",
    "## Ada",
    "See [[Garden#Beds|the beds]].",
    "## Comments",
    "**Grace** on “the beds”:",
    "> And [[Compost]]?",
    "## Files changed",
    "- [[Notes/Garden]]\n- Notes/C\\# \\[old].md\n- /elsewhere/run.sh",
  ]);
});

it.each([
  "![[Secret]]",
  "[[a]](obsidian://open)",
  "[[obsidian://open]]",
  "[[a|<img src=x>]]",
  "[[a|`$= 1`]]",
  "[[<% tp.x %>]]",
  "[[&#60;b]]",
  "obsidian:[[a]]",
])("keeps %s inert although links to notes work", (text) => {
  expect(activeParts(inertMarkdown(text))).toEqual([]);
});

it("leaves nothing active but plain links, wherever remote text stands", () => {
  for (const text of Object.values(HOSTILE_MARKDOWN)) {
    const view = { items: () => everywhere(text), comments: [comment(text, text, text)] };
    const files = [true, false].map((isInVault) => ({ path: text, isInVault }));
    const note = threadNote(view, { title: text, files });
    expect(activeParts(note), text).toEqual([]);
  }
});
