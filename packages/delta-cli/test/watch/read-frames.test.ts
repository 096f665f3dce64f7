import { expect, it } from "vitest";
import { createThreadView } from "../../src/index.ts";
import { createFrameReader } from "../../src/watch/read-frames.ts";

const item = (fields) => ({
  type: "item",
  item: { kind: "user_message", content: { text: "Hi" }, ...fields },
});

function viewOf(...frames) {
  const read = createFrameReader("watch");
  const view = createThreadView();
  for (const json of frames) {
    const frame = read({ json, text: JSON.stringify(json) });
    if (frame) view.apply(frame);
  }
  return view;
}

it("loses only the field that is of another type", () => {
  const view = viewOf(
    item({
      id: "a",
      created_at: "today",
      open: "no",
      turn_id: 3,
      author: { name: "Bo", user_id: 7 },
    }),
    item({
      id: "b",
      after_id: "a",
      created_at: 1e300,
      kind: "tool_call",
      content: { title: "Read", locations: 4 },
    }),
    {
      type: "comment",
      comment: { id: "c", text: "Why?", created_at: {}, target: 7, co_authors: 1 },
    },
    { type: "turn", state: "running", user: "Bo" },
  );
  expect(view.items()).toMatchObject([
    {
      content: { text: "Hi" },
      created_at: null,
      open: false,
      author: { name: "Bo", user_id: null },
    },
    { created_at: null, content: { title: "Read", locations: null } },
  ]);
  expect(view.comments).toMatchObject([{ chain: "c", text: "Why?", target: null, co_authors: [] }]);
  expect(view.turn.state).toBe("running");
});

it.each([
  ["odd content", [item({ id: "b", after_id: "a", content: 7 })], "b"],
  ["no kind", [item({ id: "b", after_id: "a", kind: null })], "b"],
  [
    "an odd suffix",
    [item({ id: "b", after_id: "a" }), { type: "item.append", id: "b", text: 7 }],
    "b",
  ],
  ["no id", [item({ after_id: "a" })], "unreadable:a"],
  ["nothing at all", [{ type: "item" }], "unreadable:a"],
])("keeps the place of an item with %s", (_, frames, id) => {
  const suffix = { type: "item.append", id, text: "more" };
  const view = viewOf(item({ id: "a" }), ...frames, suffix, item({ id: "c", after_id: "b" }));
  expect(view.items()).toMatchObject([
    { id: "a" },
    { id, kind: "unreadable", content: { text: "(This item could not be read.)" } },
    { id: "c" },
  ]);
});

it("replaces a placeholder when the item can be read after all", () => {
  const suffix = { type: "item.append", id: "a", text: "!" };
  const view = viewOf(item({ id: "a", content: 7 }), item({ id: "a" }), suffix);
  expect(view.items()).toMatchObject([{ kind: "user_message", content: { text: "Hi!" } }]);
});

it.each([
  [{ id: "c", text: 7, delivered_with: "a" }, "c"],
  [{ text: "Why?", delivered_with: "a" }, "unreadable:a"],
  [null, "unreadable:"],
])("gives a placeholder for the comment %j", (comment, id) => {
  expect(viewOf({ type: "comment", comment }).comments).toMatchObject([
    { id, chain: id, unreadable: "malformed", text: "(This comment could not be read.)" },
  ]);
});
