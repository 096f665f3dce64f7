import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createBlockReader } from "../../src/render/growing-blocks.ts";
import { createMarkdownReader } from "../../src/render/index.ts";

const TABLE = "| a | b |\n|-|-|\n| 1 | [x] |\n| 2 | **b** |\n";
const PIECES = [
  ...[TABLE, "| c |\n|-|\n", "| 3 | 4 |\n", "|-|-|\n", "row\n", "\n", "\n", "|", "---\n"],
  ...["- [x] ", "> ", "    ", "```\n", "$$\n", "[x]: https://example.com\n", "[x]:\n", '"\n'],
];

it("parses a table's finished rows only once", () => {
  const read = createBlockReader();
  const firstCell = (text) => read(text, {}).find(({ content }) => content === "1");
  expect(firstCell(TABLE)).toBe(firstCell(`${TABLE}| 3 | 4 |\n\nAfter`) ?? "missing");
});

it("reads a text that streams, or is cut back, as it reads that text afresh", async () => {
  const pieces = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 6 });
  const property = fc.property(pieces, pieces, fc.nat(60), (before, after, start) => {
    const text = before + TABLE + after;
    const read = createMarkdownReader();
    const lengths = Array.from({ length: text.length - start }, (_, n) => start + n + 1);
    for (const length of [...lengths, start]) {
      const part = text.slice(0, length);
      expect(JSON.stringify(read(part))).toBe(JSON.stringify(createMarkdownReader()(part)));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40, examples: [["", `$$\n${TABLE}$$\n`, 0]] });
});
