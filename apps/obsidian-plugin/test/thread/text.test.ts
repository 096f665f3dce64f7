import { expect, it } from "vitest";
import { activityOf, commentEntry, diffLines, timeOf } from "../../src/thread/text.ts";

const author = { name: "Grace" };

it("tells a patch's headers from changed lines that look like them", () => {
  const patch = "diff --git a/x b/x\n--- a/x\n+++ b/x\n@@ -1,2 +1,2 @@\n same\n--- a\n+++ b\n";
  expect(diffLines(patch)).toEqual([
    { kind: "plain", text: "same" },
    { kind: "removed", text: "-- a" },
    { kind: "added", text: "++ b" },
  ]);
});

it("shows a comment with the lines that it points at", () => {
  const target = { kind: "file", path: "Garden.md", regions: [{ text: "tomatos" }] };
  const comment = { id: "c", chain: "c", author, target, text: "Typo" };
  expect(commentEntry(comment)).toMatchObject({ about: "on Garden.md", quote: "tomatos" });
  expect(commentEntry({ ...comment, id: "d", target: null }).about).toBe("replied");
});

it("warns of taking over only if the turn is another's and this chat has an agent", () => {
  const view = { turn: { state: "running", user: author } };
  const seenBy = (role, working) => activityOf(view, { people: [], working, thread: { role } });
  expect(seenBy("member", "Grace").warning).toContain("takes over");
  expect(seenBy("owner", null).warning).toBe("");
  expect(seenBy("follower", "Grace").warning).toBe("");
});

it.for([
  [[], ""],
  [["Grace", "Grace"], "Grace is here"],
  [["Grace", "Bo"], "Grace and Bo are here"],
])("says who else is here (%j), and nothing of an idle turn", ([people, here]) => {
  const activity = activityOf({ turn: { state: "idle" } }, { people, working: null, thread: {} });
  expect(activity).toMatchObject({ here, turn: "" });
});

it("gives no time for an item whose time is missing or impossible", () => {
  expect([null, 1e30].map(timeOf)).toEqual(["", ""]);
});
