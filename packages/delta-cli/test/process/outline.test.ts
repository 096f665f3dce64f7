import * as fc from "fast-check";
import { expect, it } from "vitest";
import { Outline } from "../../src/process/outline.ts";

it("keeps the short fields around a long one, however the text is cut", async () => {
  const size = fc.integer({ min: 1, max: 50 });
  await fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 3 }), fc.string(), size, (value, id, size) => {
      const content = { value, padding: '\\"}]'.repeat(1000) };
      const author = { name: id };
      const text = JSON.stringify({ item: { content, id, author }, type: "item" });
      const outline = new Outline();
      for (let at = 0; at < text.length; at += size) outline.add(text.slice(at, at + size));
      expect(JSON.parse(outline.text)).toEqual({
        item: { content: null, id, author },
        type: "item",
      });
    }),
    { seed: 1 },
  );
});

it("stops growing when even the outline is too long", () => {
  const outline = new Outline().add("{");
  for (let n = 0; n < 100_000; n++) outline.add(`"field${n}":1,`);
  expect(outline.text.length).toBeLessThan(70_000);
});
