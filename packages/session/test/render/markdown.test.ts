import * as fc from "fast-check";
import { expect, it } from "vitest";
import { threadMarkdown } from "../../src/render/index.ts";
import { inertMarkdown } from "../../src/render/inert-markdown.ts";
import { activeParts, parser } from "./active.ts";
import { HOSTILE_MARKDOWN } from "./corpus.ts";
import { conversation, everywhere, message } from "./items.ts";

it("draws authors, thoughts, tool calls and diffs", () => {
  expect(threadMarkdown(conversation).split("\n\n")).toEqual([
    "## Ada",
    "Fix the typo",
    "## Claude",
    "> _Thinking_\n>\n> Read it first.\n>\n> Then edit.",
    "**Tool:** Edit a.md (done)",
    "```diff\n@@ -1 +1 @@\n-teh\n+the\n```",
    "**Tool:** Count words (failed)",
    "```sh\nwc a\n```",
    "```text\nno a\n```",
    "It is **fixed** in `a.md`.",
  ]);
});

it("shows Obsidian's embeds, comments and maths as they were typed", () => {
  const text = "![[Secret]] %%hidden%% $x$ C:\\*";
  expect(inertMarkdown(text)).not.toMatch(/\[\[|(?<!\\)%%|(?<!\\)\$/);
  expect(parser.renderInline(inertMarkdown(text))).toBe(text);
});

it("keeps any mix of syntax inert, and within its author's section", async () => {
  const marks = [
    ..."`\\<>[]!=$%&:|#~-*(\t\r\n\n  a",
    "```",
    "````",
    "~~~",
    "    ",
    "## ",
    "1. ",
    "---",
    "- [x] ",
    "&lt;",
    "obsidian",
    "https://a.com/",
  ];
  const hostile = fc.string({
    unit: fc.constantFrom(...marks, ...marks, ...HOSTILE_MARKDOWN),
    maxLength: 25,
    size: "max",
  });
  const property = fc.property(hostile, (text) => {
    const markdown = threadMarkdown([...everywhere(text), message("user_message", "Ada", "Last")]);
    expect(activeParts(markdown)).toEqual([]);
    const html = parser.render(markdown);
    expect(html.match(/<h[12]>/g).length).toBeLessThanOrEqual(text.trim() ? 2 : 3);
    expect(html).toMatch(/<h2>Ada<\/h2>\n<p>Last<\/p>\n$/);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

it("does not repeat the heading of an author who carries on", () => {
  expect(threadMarkdown(conversation.slice(-1), { after: conversation[1] })).not.toContain("##");
});
