import { describe, expect, it } from "vitest";
import { createThreadView } from "../../src/index.ts";

const item = (id, after_id = null, created_at = null) => ({
  type: "item",
  item: { id, kind: "agent_message", after_id, created_at, content: { text: id } },
});

function viewOf(frames) {
  const view = createThreadView();
  for (const frame of frames) view.apply(frame);
  return view;
}

const ids = (view) => view.items().map(({ id }) => id);
const order = (...frames) => ids(viewOf(frames));

describe("order", () => {
  it("shows an item at once, and moves it when its predecessor arrives", () => {
    const view = viewOf([item("z"), item("b", "y"), item("a", "hidden")]);
    expect(ids(view)).toEqual(["z", "a", "b"]);
    view.apply(item("y", "z"));
    expect(ids(view)).toEqual(["z", "y", "b", "a"]);
  });

  it("follows after_id before the clock, and the clock where after_id is silent", () => {
    const frames = [item("a", "gone", 9), item("b", "lost", 5), item("c", "b", 1)];
    expect(order(...frames)).toEqual(["b", "c", "a"]);
  });

  it("keeps a run in its place when the date of its first item cannot be read", () => {
    const view = viewOf([item("a", "gone", 9), item("b", "lost", null)]);
    expect(ids(view)).toEqual(["a", "b"]);
    view.apply(item("c", "b", 5));
    expect(ids(view)).toEqual(["b", "c", "a"]);
  });

  it("keeps items in place when their predecessors are removed", () => {
    const chain = [item("e"), item("d", "e"), item("c", "d"), item("b", "c"), item("a", "b")];
    const removals = ["d", "b"].map((id) => ({ type: "remove", id }));
    expect(order(...chain, ...removals)).toEqual(["e", "c", "a"]);
  });

  it("moves an item that is sent again with another predecessor", () => {
    const view = viewOf([item("a"), item("b", "a"), item("c", "b")]);
    expect(ids(view)).toEqual(["a", "b", "c"]);
    view.apply(item("c", "a"));
    view.apply(item("b", "c"));
    expect(ids(view)).toEqual(["a", "c", "b"]);
  });

  it("shows a cycle, with what hangs from it after it", () => {
    expect(order(item("a", "y"), item("x", "y"), item("y", "x"))).toEqual(["y", "a", "x"]);
  });

  it.each([
    ["a chain", (n) => (n === 0 ? null : String(n - 1))],
    ["a fan", (n) => (n === 0 ? null : "0")],
    ["a ring", (n) => String((n + 99_999) % 100_000)],
  ])("orders %s of 100,000 items that arrive backwards", (_, predecessor) => {
    const frames = Array.from({ length: 100_000 }, (_, n) => item(String(n), predecessor(n), n));
    const shown = ids(viewOf(frames.reverse()));
    expect(shown).toHaveLength(100_000);
    expect(shown.findIndex((id, n) => id !== String(n))).toBe(-1);
  });
});

it("extends text without changing an item that was handed out", () => {
  const view = viewOf([item("a"), item("b", "a")]);
  const before = view.items();
  view.apply({ type: "item.append", id: "b", text: "!" });
  view.apply({ type: "item.append", id: "absent", text: "?" });
  expect(view.items().map(({ content }) => content.text)).toEqual(["a", "b!"]);
  expect(view.items()[0]).toBe(before[0]);
  expect(before[1].content.text).toBe("b");
});

it("tracks the rest of a thread, and forgets it all at a fresh snapshot", () => {
  const ada = { user_id: "u", name: "Ada" };
  const comment = (id, after_id) => ({ type: "comment", comment: { id, after_id } });
  const view = viewOf([
    item("a"),
    comment("answer", "question"),
    comment("question", null),
    comment("withdrawn", null),
    { type: "comment.remove", id: "withdrawn" },
    { type: "live" },
    { type: "turn", state: "running", turn_id: "1", user: ada },
    { type: "producer.turn", sequence: 2, status: "superseded" },
    { type: "presence", users: [ada] },
    { type: "worktrees", worktrees: [{ reference: "r", name: "notes" }] },
    { type: "children", children: [{ thread_id: "x" }, { thread_id: "y" }] },
    { type: "child", child: { thread_id: "x", status: "completed" } },
    { type: "child.remove", thread_id: "y" },
  ]);
  expect(view).toMatchObject({
    live: true,
    turn: { state: "running", user: ada },
    producerTurn: { sequence: 2, status: "superseded" },
    presence: [ada],
    worktrees: [{ name: "notes" }],
    comments: [{ id: "question" }, { id: "answer" }],
    children: [{ thread_id: "x", status: "completed" }],
  });

  const turn = { sequence: 7, status: "running" };
  view.apply({ type: "ready", thread_id: "t", producer: { turn } });
  expect(view.items()).toEqual([]);
  expect(view).toMatchObject({
    threadId: "t",
    live: false,
    turn: { state: "idle" },
    producerTurn: turn,
    presence: [],
    worktrees: [],
    comments: [],
    children: [],
  });
});
