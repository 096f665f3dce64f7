import { EventEmitter } from "node:events";
import { expect, it } from "vitest";
import { tap } from "../../src/live/tap.ts";

function afterHugeLine({ mayLag }) {
  const stdout = new EventEmitter();
  const seen = [];
  const onLines = (lines) => seen.push(...lines.map(({ n }) => n));
  const end = tap(stdout, { onLines, mayLag: () => mayLag, onError: expect.unreachable });
  for (const chunk of [`{"n":1}\n{"n":2,"text":"${"x".repeat(2e6)}`, '"}\n', '{"n":3}\n']) {
    stdout.emit("data", chunk);
  }
  return { seen, end };
}

it("reads a huge line, and what follows it, in order in a later tick", async () => {
  const { seen } = afterHugeLine({ mayLag: true });
  expect(seen).toEqual([1]);
  await expect.poll(() => seen).toEqual([1, 2, 3]);
});

it("catches up at once when the turn ends", () => {
  const { seen, end } = afterHugeLine({ mayLag: true });
  end();
  expect(seen).toEqual([1, 2, 3]);
});

it("stays ahead of BojuBot while it has to", () => {
  expect(afterHugeLine({ mayLag: false }).seen).toEqual([1, 2, 3]);
});
