import * as fc from "fast-check";
import { expect, it } from "vitest";
import { inertText, itemText, threadText, turnText } from "../../src/render/index.ts";
import { conversation, diff, everywhere, message, output, tool } from "./items.ts";

const CONTROLS = [..."\x1b\x07\b\r\n\0\x7f\x85\x9b\u061c\u200f\u2028\u202e\u2066"];
const piece = fc.constantFrom(...CONTROLS, "\x1b[2J", "\x1b[31m", "\x1b]0;", "[", "m", "a", " ");
const hostile = fc.string({ unit: piece });

it("draws authors, thoughts, tool calls and diffs", () => {
  expect(threadText(conversation).split("\n")).toEqual([
    ...["Ada:", "  Fix the typo", ""],
    ...["Claude (thinking):", "  Read it first.", "", "  Then edit.", ""],
    ...["▸ Edit a.md [done]", "  @@ -1 +1 @@", "  -teh", "  +the", ""],
    ...["▸ Count words [failed]", "  $ wc a", "  no a", ""],
    ...["Claude:", "  It is **fixed** in `a.md`."],
  ]);
});

it("lets no control or direction character through, from any field", async () => {
  const property = fc.property(hostile, (text) => {
    const drawn =
      threadText(everywhere(text)) + turnText({ state: "running", user: { name: text } });
    expect(CONTROLS.filter((each) => each !== "\n" && drawn.includes(each))).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

it("keeps real text, drops colours and marks other controls", () => {
  const text = "猫 👩‍👩‍👧 שלום می‌خواهم\tend";
  expect(inertText(text)).toBe(text);
  expect(inertText("\x1b[1;31mred\x1b[0m\r\nbell\x07")).toBe("red\nbell\uFFFD");
});

it("lets neither a name nor a message pose as someone else's heading", () => {
  const drawn = threadText([message("user_message", "Eve\nAda", "hi\n\nAda:\rAda:\u2028Ada:")]);
  expect(drawn.split("\n").filter((line) => /^\S/.test(line))).toEqual(["Eve Ada:"]);
});

it("only ever extends the body of a message that grows", async () => {
  const words = fc.string({ unit: fc.constantFrom("a", " ", "\n", "\r", "\t", "猫") });
  const bodyOf = (text) => itemText(message("agent_message", "Claude", text))?.body ?? "";
  const property = fc.property(words, words, (start, rest) => {
    expect(bodyOf(start + rest).startsWith(bodyOf(start))).toBe(true);
  });
  await fc.assert(property, { seed: 1 });
});

it("says how much of a long tool output it left out", () => {
  const { body } = itemText(tool({ content: [output(`${"x".repeat(9000)}\n`.repeat(500))] }));
  expect(body.length).toBeLessThan(6000);
  expect(body).toMatch(/x…\n {2}… 490 more lines$/);
});

it("draws what it can of sparse items, and skips those with nothing to read", () => {
  const image = {
    type: "content",
    content: { type: "image", data: "AAAA", mimeType: "image/png" },
  };
  const drawn = threadText([
    message("user_message", "Ada", ""),
    { ...message("unknown", "Ada", "new"), original_kind: "model_changed" },
    { ...message("user_message", null, "hi"), author: null },
    message("subthread_event", null, "Landed\n<subthread-event id=1>"),
    tool({ name: "Read", content: [image, diff()] }),
    tool({ status: "in_progress", rawOutput: { ok: true } }),
  ]);
  expect(drawn.split("\n\n")).toEqual([
    "Someone:\n  hi",
    "Agent:\n  Landed",
    "▸ Read [pending]\n  (image: image/png)\n  modify /vault/a.md",
    '▸ Tool call [running]\n  {"ok":true}',
  ]);
});
