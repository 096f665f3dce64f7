import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createThreadView } from "../../src/index.ts";

// There are more predecessors than entries, so some never arrive. Others form forks and cycles.
const entries = 8;
const version = fc.record({
  after_id: fc.option(fc.nat(entries + 2).map(String)),
  created_at: fc.option(fc.nat(3)),
  text: fc.string({ maxLength: 2 }),
  suffix: fc.option(fc.string({ maxLength: 2 })),
});
const history = fc.record({
  versions: fc.array(version, { minLength: 1, maxLength: 3 }),
  removed: fc.nat(3).map((n) => n === 0),
});
const histories = fc.array(history, { maxLength: entries });

const itemFrames = ({ versions, removed }, index) => {
  const id = String(index);
  return [
    ...versions.flatMap(({ text, suffix, ...place }) => [
      { type: "item", item: { id, kind: "agent_message", ...place, content: { text } } },
      ...(suffix === null ? [] : [{ type: "item.append", id, text: suffix }]),
    ]),
    ...(removed ? [{ type: "remove", id }] : []),
  ];
};

const commentFrames = ({ versions, removed }, index) => {
  const id = String(index);
  return [
    ...versions.map((fields) => ({ type: "comment", comment: { id, ...fields } })),
    ...(removed ? [{ type: "comment.remove", id }] : []),
  ];
};

const stateFrames = [
  [{ type: "live" }],
  ["running", "idle"].map((state) => ({ type: "turn", state, turn_id: null, user: null })),
  [[], [{ name: "Ada" }]].map((users) => ({ type: "presence", users })),
];

/** Any order in which the frames about one thing stay in sequence, as a later one replaces. */
function interleavings(streams) {
  const turns = streams.flatMap((frames, index) => frames.map(() => index));
  return fc.shuffledSubarray(turns, { minLength: turns.length }).map((order) => {
    const rest = streams.map((frames) => [...frames]);
    return order.map((index) => rest[index].shift());
  });
}

function shown(frames, { readAfterEach }) {
  const view = createThreadView();
  const read = () => ({ ...view, apply: undefined, changesSince: undefined, items: view.items() });
  for (const frame of frames) {
    view.apply(frame);
    if (readAfterEach) read();
  }
  return read();
}

const survivors = (histories, textOf) =>
  histories.flatMap(({ versions, removed }, id) =>
    removed ? [] : `${id} ${textOf(versions.at(-1))}`,
  );

it("gives the same view for any order of frames, with each entry once and as it was last", async () => {
  const threads = fc.tuple(histories, histories).chain(([items, comments]) => {
    const streams = [...items.map(itemFrames), ...comments.map(commentFrames), ...stateFrames];
    return interleavings(streams).map((mixed) => ({ items, comments, streams, mixed }));
  });
  await fc.assert(
    fc.property(threads, ({ items, comments, streams, mixed }) => {
      const view = shown(mixed, { readAfterEach: true });
      expect(view).toEqual(shown(streams.flat(), { readAfterEach: false }));
      expect(view.items.map(({ id, content }) => `${id} ${content.text}`).sort()).toEqual(
        survivors(items, ({ text, suffix }) => text + (suffix ?? "")),
      );
      expect(view.comments.map(({ id, text }) => `${id} ${text}`).sort()).toEqual(
        survivors(comments, ({ text }) => text),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});
