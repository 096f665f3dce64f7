import { HOSTILE_MARKDOWN } from "@delta-bridge/fixtures";
import { describe, expect, it } from "vitest";
import {
  createMarkdownReader,
  inertText,
  threadMarkdown,
  threadText,
  turnText,
} from "../../src/render/index.ts";
import { inertMarkdown } from "../../src/render/inert-markdown.ts";
import { activeParts, parser } from "./active.ts";
import { HOSTILE_TEXT, ORDINARY_AS_TYPED, ORDINARY_NOTES } from "./corpus.ts";
import { everywhere, message, tool } from "./items.ts";

const CONTROL = /[^\P{Cc}\n\t]|\p{Bidi_Control}/u;

describe("hostile text", () => {
  it.each(HOSTILE_MARKDOWN)("is inert as a note, in every field: %j", (attack) => {
    const said = message("user_message", "Eve", attack);
    expect(activeParts(attack)).not.toEqual([]);
    expect(activeParts(inertMarkdown(attack))).toEqual([]);
    expect(activeParts(threadMarkdown([said], { after: said }))).toEqual([]);
    expect(activeParts(threadMarkdown(everywhere(attack)))).toEqual([]);
  });

  it.each(HOSTILE_TEXT)("gives a terminal no order, from any field: %j", (attack) => {
    expect(attack).toMatch(CONTROL);
    expect(threadText(everywhere(attack))).not.toMatch(CONTROL);
    expect(threadMarkdown(everywhere(attack))).not.toMatch(CONTROL);
    expect(turnText({ state: "running", user: { name: attack } })).not.toMatch(CONTROL);
  });

  it("cannot fill the screen with a name", () => {
    const name = "Eve".repeat(10_000);
    const items = [message("user_message", name, "hi")];
    const turn = turnText({ state: "running", user: { name } });
    for (const drawn of [threadText(items), threadMarkdown(items), turn]) {
      expect(drawn).toMatch(/^.{100,110}… \(29900 more characters\)/);
    }
  });

  it("cannot nest deeply enough to exhaust a parser", () => {
    for (const mark of [">", "> ", "- ", "1. "]) {
      const html = parser.render(inertMarkdown(`${mark.repeat(5000)}deep`));
      expect(html).toMatch(/^<pre>.*deep\n<\/code><\/pre>\n$/);
    }
  });

  it("cannot stop the drawing with deeply nested tool output", () => {
    const rawOutput = JSON.parse("[".repeat(200_000) + "]".repeat(200_000));
    expect(threadText([tool({ title: "Deep", rawOutput })])).toContain("▸ Deep");
  });

  // At this size, work that grows with the square of the length runs into the test's time limit.
  it.each([..."`~ >-[&:", "`a ", "\x1b[1"])("is drawn however often it repeats %j", (unit) => {
    const text = `${unit.repeat(600_000 / unit.length)}x\`end`;
    const items = [message("user_message", text, text)];
    expect(threadMarkdown(items).includes(`\n${inertText(text)}\n`)).toBe(true);
    expect(threadText(items).slice(-20)).toContain("end");
  });

  it.each([..."`[]<$!&\\ \n=*", "[a](", "`a` ", "$$\n", "]:", "[[", "<a", "a|\n-|\n", "\n    "])(
    "is parsed however often it repeats %j within the limits",
    (unit) => {
      const text = `a${unit.repeat(100_000 / unit.length)}end`;
      expect(inertMarkdown(text).slice(-20)).toContain("end");
      expect(JSON.stringify(createMarkdownReader()(text))).toContain("end");
    },
  );
});

describe("ordinary notes", () => {
  it.each(ORDINARY_NOTES)("pass unchanged: %j", (note) => {
    expect(inertMarkdown(note)).toBe(note);
    expect(inertText(note)).toBe(note);
  });

  it.each(ORDINARY_AS_TYPED)("read as they were typed: %j", (note) => {
    const html = parser.renderInline(inertMarkdown(note)).replace(/<\/?a\b[^>]*>|\u2060/g, "");
    expect(html).toBe(parser.utils.escapeHtml(note));
    expect(inertText(note)).toBe(note);
  });
});
