import { createThreadView } from "@delta-bridge/delta-cli";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { activityOf, commentActivity, fingerprintOf, idsIn } from "../../src/prompt/activity.ts";
import { brief, upcomingOf } from "../../src/prompt/briefing.ts";
import { NewsTracker, OWN } from "../../src/prompt/news.ts";
import { planOf } from "../../src/render/plan.ts";

const where = { link: "https://delta.dev/join/x" };

/** The news, found by going through the whole thread with nothing kept from an earlier call. */
function plainNews(view, given) {
  const { turn, comments } = view;
  const byId = new Map(comments.map((comment) => [comment.id, comment]));
  const forUs = comments.filter(({ routed_to }) => routed_to === null);
  const waiting = Map.groupBy(forUs, (comment) => comment.delivered_with);
  const describe = (comment) => commentActivity(comment, byId);
  const all = [];
  for (const item of view.items()) {
    const isInTurn = turn.state === "running" && [null, item.turn_id].includes(turn.turn_id);
    if (!planOf(item) && !(item.open && isInTurn)) all.push(activityOf(item));
    all.push(...(waiting.get(item.id) ?? []).map(describe));
    waiting.delete(item.id);
  }
  const plan = view.items().findLast(planOf);
  all.push(...[...waiting.values()].flat().map(describe), plan && activityOf(plan));

  const news = all
    .filter((each) => each && ![OWN, fingerprintOf(each)].includes(given.get(each.id)?.hash))
    .map((activity) => ({ activity, earlier: given.get(activity.id)?.recall }));
  const gone = [...given].filter(([id, { recall }]) => recall && !idsIn(view).has(id));
  return {
    added: news.filter(({ earlier }) => !earlier),
    edited: news.filter(({ earlier }) => earlier),
    removed: new Map(gone.map(([id, { recall }]) => [id, recall])),
  };
}

const { constant, constantFrom, option, record } = fc;
const id = fc.nat(4).map(String);
const turnId = constantFrom("t", "u", null);
const PLANS = ["**Plan** (0 of 1 done)\n\n- [ ] Dig", "**Plan** (1 of 1 done)\n\n- [x] Dig"];
const text = constantFrom("", "red", "blue", "long".repeat(3000), ...PLANS);
const author = constantFrom(null, { user_id: "bo", name: "Bo" });
const shape = (fields) => record(fields, { noNullPrototype: true });

const item = shape({
  id,
  after_id: option(id),
  created_at: constant(0),
  kind: constantFrom("user_message", "agent_message", "agent_message", "agent_thought"),
  turn_id: turnId,
  open: fc.boolean(),
  author,
  content: shape({ text }),
});
const chained = item.map((each) => ({ ...each, after_id: +each.id ? `${each.id - 1}` : null }));
const comment = shape({
  ...{ id, chain: id, after_id: option(id), created_at: constant(0), author, text },
  delivered_with: option(id),
  routed_to: constantFrom(null, null, null, "child"),
  target: constant(null),
});
const step = fc.oneof(
  { weight: 6, arbitrary: record({ type: constant("item"), item: chained }) },
  { weight: 3, arbitrary: record({ type: constant("comment"), comment }) },
  { weight: 3, arbitrary: record({ type: constantFrom("remove", "comment.remove"), id }) },
  { weight: 5, arbitrary: record({ type: constantFrom("prompt", "read") }) },
  {
    weight: 2,
    arbitrary: record({
      type: constant("turn"),
      state: constantFrom("idle", "running"),
      turn_id: turnId,
    }),
  },
  record({ type: constant("item"), item }),
  record({ type: constant("item.append"), id, text: constant("!") }),
  record({ type: constantFrom("ready", "own"), kind: constantFrom("item", "comment"), id }),
);

it("tells the agent exactly what going through the whole thread would", async () => {
  const steps = fc.array(fc.tuple(step, fc.boolean()), { minLength: 20, maxLength: 60 });
  await fc.assert(
    fc.property(steps, (steps) => {
      const view = createThreadView();
      const tracker = new NewsTracker();
      let sent;
      for (const [step, isLooking] of steps) {
        if (step.type === "own") tracker.remember([[`${step.kind}:${step.id}`, { hash: OWN }]]);
        else if (step.type === "read") tracker.remember(sent?.changes ?? []);
        else view.apply(step);
        if (!isLooking && step.type !== "prompt") continue;

        const expected = brief(plainNews(view, tracker.given), where);
        const news = tracker.newsIn(view);
        expect(brief(news, where)).toEqual(expected);
        const { items = [], leftOut = 0 } = expected ?? {};
        expect(upcomingOf(news, where)).toEqual({ items, leftOut });
        if (step.type === "prompt") sent = expected;
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});
