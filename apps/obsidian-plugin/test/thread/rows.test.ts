import { createThreadView } from "@delta-bridge/delta-cli";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { ChangedFiles, changedFiles } from "../../src/thread/changed-files.ts";
import { ThreadRows } from "../../src/thread/rows.ts";

const said = (id, text = id) => ({ id, kind: "user_message", content: { text } });
const call = (id, content) => ({ id, kind: "tool_call", content });
const edit = (id, operation, path, status = "completed") =>
  call(id, { status, content: [{ type: "diff", changes: [{ operation, path }] }] });
const comment = (id, target, chain = id) => ({ id, chain, target, delivered_with: "carrier" });
const viewOf = (items, rest) => ({
  ...{ items: () => items, comments: [], children: [], turn: {}, ...rest },
});
function rowsOf(view, seenId) {
  const thread = new ThreadRows();
  thread.update({ from: 0, items: view.items() }, view, seenId);
  return { rows: thread.rows, strays: thread.strays };
}
const keysOf = (...args) => rowsOf(...args).rows.map(({ key }) => key);

it("puts each comment and its replies beside their target, or else where they were made", () => {
  const items = [said("a"), edit("e", "add", "/w/Plan.md"), said("carrier", "")];
  const comments = [
    comment("lost", { kind: "transcript", item_id: "gone" }),
    comment("file", { kind: "file", path: "Plan.md" }),
    comment("quote", { kind: "transcript", item_id: "a" }),
    comment("reply", null, "quote"),
  ];
  expect(keysOf(viewOf(items, { comments }))).toEqual([
    ...["by:a", "message:a", "comment:quote", "comment:reply"],
    ...["by:e", "aside:e", "comment:file", "comment:lost"],
  ]);
});

it.for([{ rawInput: { description: "Birds", prompt: "Count" } }, { title: "Subagent: Birds" }])(
  "puts a subagent after its call %j, and keeps the children that have none",
  (content) => {
    const children = ["Tides", "Birds"].map((name) => ({ name, thread_id: name }));
    const items = [call("t", content)];
    const { rows, strays } = rowsOf(viewOf(items, { children }));
    expect(rows.at(-1).child).toBe(children[1]);
    expect(strays).toEqual([children[0]]);
  },
);

it("divides off only what follows the item last seen", () => {
  const view = viewOf([said("a"), said("b"), call("t", {})]);
  expect(keysOf(view, "a").slice(1, 4)).toEqual(["message:a", "divider", "by:b"]);
  expect(keysOf(view, "t")).not.toContain("divider");
});

it("lists a changed file once, and none whose change failed", () => {
  const items = [
    edit("1", "add", "/a"),
    edit("2", "modify", "/a"),
    edit("3", "add", "/b", "failed"),
  ];
  expect(changedFiles(viewOf(items))).toEqual([{ path: "/a", operation: "add" }]);
});

it("shows a placeholder under the person who wrote the item", () => {
  const placeholder = {
    ...said("b", "(This item could not be read.)"),
    kind: "unreadable",
    original_kind: "user_message",
  };
  expect(keysOf(viewOf([said("a"), placeholder]))).toEqual(["by:a", "message:a", "message:b"]);
});

it("knows the row of an item, of a comment, and of an item that draws nothing", () => {
  const items = [said("a"), said("carrier", ""), call("t", {})];
  const thread = new ThreadRows();
  thread.update({ from: 0, items }, viewOf(items, { comments: [comment("c", null)] }));
  const keys = ["a", "t", "c", "carrier", "gone"].map((id) => thread.keyOf(id));
  expect(keys).toEqual(["message:a", "aside:t", "comment:c", "comment:c", undefined]);
});

it("has the same rows and files frame by frame as when it starts from nothing", async () => {
  const id = fc.nat(5).map(String);
  const turnId = fc.constantFrom("one", "two", null);
  const body = fc.constantFrom(
    ...[said("", "Hello"), said("", ""), { ...said("", "Hi"), kind: "agent_message" }],
    ...[edit("", "add", "/a"), edit("", "modify", "/a"), edit("", "delete", "/b")],
    call("", { title: "Subagent: Birds" }),
  );
  const item = fc.tuple(body, fc.nat(5), fc.boolean(), turnId).map(([body, n, open, turn_id]) => ({
    ...{ ...body, id: `${n}`, after_id: n ? `${n - 1}` : null, created_at: 0, open, turn_id },
  }));
  const target = fc.oneof(
    id.map((item_id) => ({ kind: "transcript", item_id })),
    fc.constantFrom({ kind: "file", path: "a" }, null),
  );
  const note = fc.tuple(id, target, fc.option(id)).map(([n, target, delivered_with]) => ({
    ...{ ...comment(`c${n}`, target), delivered_with, after_id: null, created_at: 0 },
  }));
  const frame = fc.oneof(
    { weight: 5, arbitrary: item.map((item) => ({ type: "item", item })) },
    note.map((comment) => ({ type: "comment", comment })),
    id.map((n) => ({ type: "comment.remove", id: `c${n}` })),
    id.map((id) => ({ type: "item.append", id, text: "!" })),
    id.map((id) => ({ type: "remove", id })),
    id.map((thread_id) => ({ type: "child", child: { name: "Birds", thread_id } })),
    turnId.map((turn_id) => ({ type: "turn", turn_id })),
  );
  const steps = fc.array(fc.tuple(frame, fc.constantFrom(undefined, "2")), {
    ...{ maxLength: 30, size: "max" },
  });
  await fc.assert(
    fc.property(steps, (steps) => {
      const [view, thread, files] = [createThreadView(), new ThreadRows(), new ChangedFiles()];
      let changes;
      for (const [frame, seenId] of steps) {
        view.apply(frame);
        changes = view.changesSince(changes);
        const before = [...thread.rows];
        const kept = thread.update(changes, view, seenId);
        expect({ rows: thread.rows, strays: thread.strays }).toEqual(rowsOf(view, seenId));
        expect(thread.rows.slice(0, kept)).toEqual(before.slice(0, kept));
        expect(files.update(changes).list).toEqual(changedFiles(view));
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

it("reads no earlier item when the last one grows, or another follows it", () => {
  const [view, thread] = [createThreadView(), new ThreadRows()];
  const read = new Set();
  const watched = { get: (item, name) => (read.add(item.id), item[name]) };
  function add(n) {
    const item = { ...said(`${n}`), after_id: n ? `${n - 1}` : null, created_at: n };
    view.apply({ type: "item", item: new Proxy(item, watched) });
  }
  let changes;
  const draw = () => thread.update((changes = view.changesSince(changes)), view);
  for (let n = 0; n < 100; n++) add(n);
  draw();
  read.clear();
  view.apply({ type: "item.append", id: "99", text: "!" });
  expect(draw()).toBe(100);
  add(100);
  expect(draw()).toBe(101);
  expect([...read]).toEqual(["99", "100"]);
});

it("tells a frame that only adds to an unfinished item from one that finishes something", () => {
  const thread = new ThreadRows();
  const after = (from, items, rest) =>
    thread.isOnlyWritingFrom(thread.update({ from, items }, viewOf([], rest)));
  const open = { ...said("b"), open: true };
  expect(after(0, [said("a"), open])).toBe(false);
  expect(after(1, [open])).toBe(true);
  expect(after(1, [open], { comments: [comment("c", null)] })).toBe(false);
  expect(after(1, [said("b")])).toBe(false);
  expect(after(2, [])).toBe(false);
});
