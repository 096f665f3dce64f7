import { createThreadView } from "@delta-bridge/delta-cli";
import { planOf, splitPlan } from "@delta-bridge/session/render";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createChangeTracker } from "../../src/watch/changes.ts";

const PLANS = ["**Plan** (0 of 1 done)\n\n- [ ] Dig", "**Plan** (1 of 1 done)\n\n- [x] Dig"];
const id = fc.nat(4).map(String);
const item = fc.tuple(fc.nat(4), fc.constantFrom("red", "blue", ...PLANS)).map(([n, text]) => ({
  type: "item",
  item: { id: `${n}`, after_id: n ? `${n - 1}` : null, kind: "agent_message", content: { text } },
}));
const frame = fc.oneof(
  { weight: 6, arbitrary: item },
  { weight: 2, arbitrary: fc.constant({ type: "live" }) },
  fc.constant({ type: "ready" }),
  fc.record({ type: fc.constantFrom("remove", "item.append"), id, text: fc.constant("!") }),
);

it("reports each change once, so that a reader has the thread's items and its plan", async () => {
  await fc.assert(
    fc.property(fc.array(frame, { minLength: 10, maxLength: 40 }), (frames) => {
      const [view, changesOf] = [createThreadView(), createChangeTracker()];
      const items = new Map();
      let plan = [];
      for (const frame of frames) {
        view.apply(frame);
        for (const change of changesOf(frame)) {
          if (change.type === "remove") expect(items.delete(change.id)).toBe(true);
          if (change.type === "plan") plan = change.entries;
          if (change.type !== "item") continue;
          expect(change.item).not.toEqual(items.get(change.item.id));
          items.set(change.item.id, change.item);
        }
        if (!view.live) continue;
        const { current, others } = splitPlan(view.items());
        expect(items).toEqual(new Map(others.map((each) => [each.id, each])));
        expect(plan).toEqual(current ? planOf(current) : []);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});
