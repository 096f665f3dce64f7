import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createThreadView } from "../../src/index.ts";

const item = (id, after_id, created_at = 0) => ({
  type: "item",
  item: { id, after_id, created_at, kind: "agent_message", content: { text: "" } },
});

it("gives only what is new or has grown, and everything after a reconnection", () => {
  const view = createThreadView();
  let changes;
  const after = (...frames) => {
    frames.forEach(view.apply);
    changes = view.changesSince(changes);
    return [changes.from, ...changes.items.map(({ id }) => id)];
  };
  expect(after(item("b", "a"), item("a", null))).toEqual([0, "a", "b"]);
  expect(after()).toEqual([2]);
  expect(after(item("c", "b"))).toEqual([2, "c"]);
  expect(after({ type: "item.append", id: "c", text: "!" })).toEqual([2, "c"]);
  expect(after({ type: "remove", id: "b" })).toEqual([1, "c"]);
  expect(after({ type: "ready" }, item("a", null))).toEqual([0, "a"]);
});

it("keeps the copy of each reader equal to the thread, however seldom they look", async () => {
  const id = fc.nat(7).map(String);
  const frame = fc.oneof(
    {
      weight: 4,
      arbitrary: fc
        .tuple(fc.nat(7), fc.nat(2))
        .map(([n, at]) => item(`${n}`, n ? `${n - 1}` : null, at)),
    },
    fc.tuple(id, fc.option(id), fc.nat(2)).map((fields) => item(...fields)),
    fc.record({ type: fc.constant("item.append"), id, text: fc.constant("x") }),
    fc.record({ type: fc.constant("remove"), id }),
  );
  const steps = fc.array(fc.tuple(frame, fc.subarray([0, 1])), { maxLength: 30, size: "max" });
  await fc.assert(
    fc.property(steps, (steps) => {
      const view = createThreadView();
      const readers = [{ copy: [] }, { copy: [] }];
      for (const [count, [frame, looking]] of steps.entries()) {
        view.apply(frame);
        const fresh = createThreadView();
        // A removal makes it work out the order from nothing.
        [item("gone", "gone"), { type: "remove", id: "gone" }].forEach(fresh.apply);
        for (const [each] of steps.slice(0, count + 1)) fresh.apply(each);
        for (const reader of looking.map((index) => readers[index])) {
          reader.last = view.changesSince(reader.last);
          reader.copy.splice(reader.last.from, Infinity, ...reader.last.items);
          expect(reader.copy).toEqual(fresh.items());
        }
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
