import { expect, it } from "vitest";
import { Matches, patternOf } from "../../src/thread/find/matches.ts";
import { countOf, excerptOf } from "../../src/thread/find/text.ts";

const row = (text, key = text) => ({
  ...{ key, type: "message", item: { kind: "agent_message", content: { text } } },
});
const search = (query, rows, start = 0) => new Matches(patternOf(query), rows, start);

it.for([
  ["HERON", "A heron, two herons", 2],
  [" grey  heron ", "grey\nheron", 1],
  ["eight weeks indoors", "**eight weeks** indoors", 1],
  ["don't", "Don’t", 1],
  ["café", "cafe\u0301", 1],
  ["a.c (", "abc ( a.c (", 1],
  ["see the docs now", "see the [docs](https://example.com) now", 1],
  ["example", "[docs](https://example.com)", 0],
  ["a[0](x)", "`a[0](x)`", 1],
  ["snake_case", "snake_case, snakecase", 1],
])("finds %j in %j %i times", ([query, text, count]) => {
  expect(search(query, [row(text)]).count).toBe(count);
});

it("does not search for nothing", () => {
  expect(patternOf(" \t")).toBeUndefined();
  expect(countOf(search("egret", [row("heron")]))).toBe("No matches");
});

it("starts where the reader is, and goes round at either end", () => {
  const rows = [row("owl owl"), row("wren"), row("an owl"), row("rook")];
  const matches = search("owl", rows, 1);
  const counts = [0, 1, 1, -1, -1].map((by) => (by && matches.step(by), countOf(matches)));
  expect(counts).toEqual(["3 of 3", "1 of 3", "2 of 3", "1 of 3", "3 of 3"]);
  expect(excerptOf(search("owl", rows, 3))).toBe("…an owl…");
});

it("stays at its match while rows come and go", () => {
  const [first, second] = [row("owl one"), row("owl two")];
  const matches = search("owl", [first, second], 1);
  matches.update([first, second, row("owl three")], 2);
  expect(countOf(matches)).toBe("2 of 3");
  matches.update([second, row("owl three")], 0);
  expect(countOf(matches)).toBe("1 of 2");
  matches.update([], 0);
  expect(countOf(matches)).toBe("No matches");
  matches.update([first], 0);
  expect(countOf(matches)).toBe("1 of 1");
});
