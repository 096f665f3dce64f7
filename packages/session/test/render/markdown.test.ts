import * as fc from "fast-check";
import { expect, it } from "vitest";
import { threadMarkdown } from "../../src/render/index.ts";
import { inertMarkdown } from "../../src/render/inert-markdown.ts";
import { activeParts, parser } from "./active.ts";
import { hostileMarkdown } from "./corpus.ts";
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

it.each([
  ["![[Secret]]", "!\u2060[[Secret]]"],
  ["![Map](https://example.com/a.png)", "[Map](https://example.com/a.png)"],
  ["![](a.png)", "[a.png](a.png)"],
  ["[open](file.md) [run](app:x)", "[open](file.md) [run]\\(app:x)"],
  [
    "[docs][1]\n\n[1]: https://example.com",
    "[docs](https://example.com)\n\n[1]\\: https://example.com",
  ],
  ["- a\n\n  ```dataviewjs\n  run()", "- a\n\n  ```text\n  run()\n  ```"],
  ["$\\href{a}{b}$", "$\\\u2060href{a}{b}$"],
  ["## Ada", "### Ada"],
])("changes no more of %j than it must", (text, saved) => {
  expect(inertMarkdown(text)).toBe(saved);
});

it("keeps any mix of syntax inert, and within its author's section", async () => {
  const property = fc.property(hostileMarkdown, (text) => {
    const markdown = threadMarkdown([...everywhere(text), message("user_message", "Ada", "Last")]);
    expect(activeParts(inertMarkdown(text))).toEqual([]);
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
