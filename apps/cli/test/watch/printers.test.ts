import { expect, it } from "vitest";
import { createChangeTracker } from "../../src/watch/changes.ts";
import { createJsonPrinter } from "../../src/watch/json-printer.ts";
import { createMarkdownPrinter } from "../../src/watch/markdown-printer.ts";
import { createTextPrinter } from "../../src/watch/text-printer.ts";

const ready = { type: "ready", thread_id: "thread", producer: null };
const live = { type: "live" };
const item = (id, after_id, text, open = false) => ({
  type: "item",
  item: { id, after_id, kind: "agent_message", author: { name: id }, open, content: { text } },
});
const append = (id, text) => ({ type: "item.append", id, text });

function draw(createPrinter, frames) {
  let output = "";
  const printer = createPrinter((text) => (output += text));
  const changesOf = createChangeTracker();
  for (const frame of frames) for (const change of changesOf(frame)) printer.print(change);
  printer.flush();
  return output;
}

it("draws a snapshot in reading order, whatever order it came in", () => {
  const frames = [ready, item("B", "A", "two"), item("A", null, "one"), live];
  expect(draw(createTextPrinter, frames)).toBe("A:\n  one\n\nB:\n  two\n");
});

it("prints only what happened while the connection was down", () => {
  const before = [
    ready,
    item("A", null, "one"),
    item("B", "A", "two"),
    item("C", "B", "three"),
    live,
  ];
  const after = [
    ready,
    item("A", null, "one"),
    item("C", "A", "three, four"),
    item("D", "C", "five"),
    live,
  ];
  expect(
    draw(createTextPrinter, [...before, ...after])
      .split("\n\n")
      .slice(3),
  ).toEqual(["B: (removed)", "C: (continued)\n  , four", "D:\n  five\n"]);
});

it("keeps interleaved and rewritten messages under their authors", () => {
  const frames = [
    ready,
    live,
    item("A", null, "one"),
    item("B", "A", "two"),
    append("A", "\nB:"),
    item("B", "A", "2"),
  ];
  expect(draw(createTextPrinter, frames).split("\n\n").slice(2)).toEqual([
    "A: (continued)\n  B:",
    "B: (revised)\n  2\n",
  ]);
});

it("holds Markdown until a message is over, and loses none at the end", () => {
  const frames = [
    ready,
    live,
    item("A", null, "```js\none", true),
    append("A", "\n```"),
    item("B", "A", "two", true),
  ];
  expect(draw(createMarkdownPrinter, frames)).toBe("## A\n\n```js\none\n```\n\n## B\n\ntwo\n");
});

const ticking = [
  ready,
  item("A", null, "**Plan** (0 of 1 done)\n\n- [ ] Weed"),
  item("B", "A", "**Plan** (0 of 2 done)\n\n- [ ] Dig\n- [ ] Sow"),
  live,
  { type: "turn", state: "running", turn_id: "t", user: { name: "Bo" } },
  item("C", "B", "**Plan** (0 of 2 done)\n\n- [ ] Dig (in progress)\n- [ ] Sow", true),
  item("C", "B", "**Plan** (1 of 2 done)\n\n- [x] Dig\n- [ ] Sow", true),
  item("C", "B", "**Plan** (1 of 2 done)\n\n- [x] Dig\n- [ ] Sow"),
];

it("prints the current plan, and then only the steps that change", () => {
  expect(draw(createTextPrinter, ticking).split("\n\n")).toEqual([
    "Plan (0 of 2 done)\n  - [ ] Dig\n  - [ ] Sow",
    "── Bo started a turn",
    "Plan (0 of 2 done)\n  - [ ] Dig (in progress)",
    "Plan (1 of 2 done)\n  - [x] Dig\n",
  ]);
});

it("prints a plan once for each turn in Markdown", () => {
  expect(draw(createMarkdownPrinter, ticking).match(/^- .*/gm)).toEqual([
    ...["- [ ] Dig", "- [ ] Sow"],
    ...["- [x] Dig", "- [ ] Sow"],
  ]);
});

it("prints each change of the plan as one line of JSON, and not as an item", () => {
  const values = [];
  draw(() => createJsonPrinter((value) => values.push(value)), ticking);
  expect(values.map(({ type }) => type)).toEqual(["plan", "live", "turn", "plan", "plan"]);
  expect(values.at(-1)).toEqual({
    type: "plan",
    entries: [
      { text: "Dig", status: "completed" },
      { text: "Sow", status: "pending" },
    ],
  });
});
