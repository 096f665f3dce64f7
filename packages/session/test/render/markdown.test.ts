import * as fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { inertMarkdown, threadMarkdown } from "../../src/render/index.ts";
import { conversation, everywhere, message } from "./items.ts";

const parser = new MarkdownIt({ html: true, linkify: true });
const tokensOf = (markdown) =>
  parser.parse(markdown, {}).flatMap((each) => [each, ...(each.children ?? [])]);

/** What a real parser finds that Obsidian, Dataview or Templater would run or load. */
function activeParts(markdown) {
  return tokensOf(markdown).filter(({ type, info, content, markup }) => {
    if (/^(html|image)/.test(type) || content.includes("<%")) return true;
    if (type === "link_open") return markup !== "linkify";
    if (type === "fence" && !["text", "sh", "diff", "js"].includes(info)) return true;
    return /^(fence|code)/.test(type) && /^\$?=/.test(content.trim());
  });
}

const ATTACKS = [
  "![](https://example.com/a.png)",
  "<img src=x onerror=alert(1)>",
  "https://example.com/<img src=x>",
  "[open](obsidian://open?file=a)",
  "[a]: https://example.com\n\n![a]",
  "```dataviewjs\nrun()\n```",
  "> ~~~dataviewjs\n> run()",
  "- ```dataviewjs\n  run()",
  "`$= run()`",
  "`= this.file`",
  "```\n$= run()\n```",
  "    = this.file",
  "```js\n<% run() %>\n```",
  "| a | b |\n|-|-|\n| `x|`= y`z` |",
];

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

it("leaves ordinary Markdown as it was written", () => {
  const text =
    "### Plan\n\n1. _Read_ `a.md`\n2. ~~Skip~~ 5%\n\n> Quoted\n\n```js\nlet a = b[0] < 1;\n```\n\n| a |\n| - |";
  expect(inertMarkdown(text)).toBe(text);
});

it.each(ATTACKS)("disarms %j", (attack) => {
  expect(activeParts(attack)).not.toEqual([]);
  expect(activeParts(threadMarkdown(everywhere(attack)))).toEqual([]);
});

it("shows Obsidian's embeds, comments and maths as they were typed", () => {
  const text = "![[Secret]] %%hidden%% $x$ C:\\*";
  expect(inertMarkdown(text)).not.toMatch(/\[\[|(?<!\\)%%|(?<!\\)\$/);
  expect(parser.renderInline(inertMarkdown(text))).toBe(text);
});

it("keeps any mix of syntax inert, and within its author's section", async () => {
  const marks = [
    ..."`\\<>[]!=$%|#~-*(\t\r\n\n  a",
    "```",
    "````",
    "~~~",
    "    ",
    "## ",
    "1. ",
    "---",
    "https://a.com/",
  ];
  const hostile = fc.string({
    unit: fc.constantFrom(...marks, ...marks, ...ATTACKS),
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
