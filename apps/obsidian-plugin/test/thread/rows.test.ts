import { expect, it } from "vitest";
import { changedFiles } from "../../src/thread/changed-files.ts";
import { unreadCount } from "../../src/unread/read-marks.ts";
import { rowsOf } from "../../src/thread/rows.ts";

const said = (id, text = id) => ({ id, kind: "user_message", content: { text } });
const call = (id, content) => ({ id, kind: "tool_call", content });
const edit = (id, operation, path, status = "completed") =>
  call(id, { status, content: [{ type: "diff", changes: [{ operation, path }] }] });
const comment = (id, target, chain = id) => ({ id, chain, target, delivered_with: "carrier" });
const viewOf = (items, rest) => ({
  ...{ items: () => items, comments: [], children: [], turn: {}, ...rest },
});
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

it("divides and counts only what follows the item last seen", () => {
  const view = viewOf([said("a"), said("b"), call("t", {})]);
  expect(keysOf(view, "a").slice(1, 4)).toEqual(["message:a", "divider", "by:b"]);
  expect(keysOf(view, "t")).not.toContain("divider");
  expect([undefined, "a", "b"].map((id) => unreadCount(view, id))).toEqual([2, 1, 0]);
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
