import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openTranscript } from "../../src/transcript.ts";
import { nestedEventsOf } from "../helpers.ts";
import { agent, call, caseRows, entriesOf, result, save, storyOf, user } from "./rows.ts";

const start = [user("a", null, "One"), agent("b", "a", "1")];
const wrong = [user("w", "b", "WRONG"), agent("x", "w", "WRONG")];
const next = (parent) => [user("y", parent, "Two"), agent("z", "y", "2")];
const note = (uuid, parentUuid, attachment = { type: "date" }) => ({
  ...{ type: "attachment", uuid, parentUuid, attachment },
});
const compaction = (uuid, logicalParentUuid) => ({
  ...{ type: "system", subtype: "compact_boundary", uuid, parentUuid: null, logicalParentUuid },
});
const kept = ["user: One", "agent: 1", "user: Two", "agent: 2"];

it.each([
  ["several turns", [...wrong, user("v", "x", "WRONG"), ...next("b")]],
  ["two attempts", [...wrong, user("v", "b", "WRONG"), ...next("b")]],
  ["a turn behind bookkeeping", [note("n", "b"), user("w", "n", "WRONG"), ...next("b")]],
  ["a turn before bookkeeping", [...wrong, note("n", "b"), ...next("n")]],
  ["a compaction", [...wrong, compaction("c", "x"), user("v", "c", "WRONG"), ...next("b")]],
  ["rows whose parent is lost", [...wrong, agent("v", "lost", "WRONG"), ...next("b")]],
  [
    "what was typed during the turn",
    [
      wrong[0],
      { type: "queue-operation", operation: "enqueue", content: "WRONG" },
      { type: "queue-operation", operation: "remove" },
      wrong[1],
      ...next("b"),
    ],
  ],
  [
    "a prompt that had joined a turn",
    [note("w", "b", { type: "queued_command", prompt: "WRONG" }), wrong[1], ...next("b")],
  ],
])("leaves out %s that the user rewound", async (_, rows) => {
  expect(await storyOf(await save([...start, ...rows]))).toEqual(kept);
});

it("takes no title from a first prompt that was rewound", async () => {
  const path = await save([user("w", null, "WRONG"), ...start]);
  expect(await storyOf(path)).toEqual(kept.slice(0, 2));
  expect((await openTranscript(path)).title).toBe("One");
});

it.each([
  ["a compaction", [compaction("c", "b"), ...next("c")]],
  ["a compaction that names no parent", [compaction("c"), ...next("c")]],
  ["/clear", [user("c", null, "<command-name>/clear</command-name>"), ...next("c")]],
  ["rows that name no parent", next(undefined)],
])("keeps both sides of %s", async (_, rows) => {
  expect(await storyOf(await save([...start, ...rows]))).toEqual(kept);
});

it("keeps the branches of parallel calls", async () => {
  const rows = [start[0], call("c", "a", "Read"), call("d", "c", "Grep")];
  const results = [result("e", "d", "Found"), result("f", "c", "Text"), agent("b", "f", "1")];
  expect(await storyOf(await save([...rows, ...results, ...next("b")]))).toEqual([
    ...["user: One", "call Read", "call Grep", "result: Found", "result: Text", ...kept.slice(1)],
  ]);
});

it("keeps a branch that the conversation came back to", async () => {
  const other = [user("o", "b", "Elsewhere"), agent("p", "o", "There")];
  const path = await save([...start, ...next("b"), ...other, user("q", "z", "Three")]);
  expect(await storyOf(path)).toEqual([...kept, "user: Elsewhere", "agent: There", "user: Three"]);
});

it.each([[{ toolUseId: "call-c" }], [{}]])(
  "leaves out the subagent of a rewound turn, whose record says %j",
  async (meta) => {
    const timed = (row, second) => ({ ...row, timestamp: `2027-01-01T00:00:0${second}Z` });
    const asking = call("c", "w", "Agent", { prompt: "Look" });
    const rows = [...start, wrong[0], asking, ...next("b")];
    const path = await save(rows.map((row, index) => timed(row, index < 4 ? index : index + 3)));
    const subagents = join(path.replace(".jsonl", ""), "subagents");
    await mkdir(subagents, { recursive: true });
    const own = [timed(user("s", null, "Look"), 4), timed(call("t", "s", "WRONG"), 5)];
    await save(own, join(subagents, "agent-1.jsonl"));
    await writeFile(join(subagents, "agent-1.meta.json"), JSON.stringify(meta));
    const events = await nestedEventsOf(await entriesOf(path));
    expect(events.map(({ text }) => text)).toEqual(["One", "1", "Two", "2"]);
  },
);

it.each([3, 4])("goes on with the new branch when %i rows were shared first", async (count) => {
  const rows = caseRows("rewound");
  const path = await save(rows.slice(0, count));
  const { cursor } = (await entriesOf(path)).at(-1);
  await save(rows, path);
  expect(await storyOf(path, cursor)).toEqual(["user: Second question", "agent: Second answer."]);
});
