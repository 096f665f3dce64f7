import { expect, it } from "vitest";
import { createAcpReader, createOutgoing } from "../../src/index.ts";
import { everything } from "../support/outgoing.ts";

const directory = "/home/ada/vault";
const text = (text) => ({ type: "text", text });
const call = (fields) => ({ sessionUpdate: "tool_call_update", toolCallId: "1", ...fields });
const output = (shown) => [{ type: "content", content: text(shown) }];

/** Every record that one turn's updates would send. */
async function recordsOf(updates) {
  const reader = createAcpReader("id");
  const settings = () => ({ directory, privacy: { privatePaths: ["Journal"], ...everything } });
  const outgoing = createOutgoing({ settings });
  const records = [];
  for (const event of [...updates.flatMap(reader.read), ...reader.endTurn({ isWhole: true })])
    records.push((await outgoing.prepare(event, { live: true })).update);
  return records.filter(Boolean);
}

/** The items that a thread would end up with. */
const itemsOf = (records) =>
  [...Map.groupBy(records, (each) => each.messageId ?? each.toolCallId).values()].map((versions) =>
    Object.assign({}, ...versions),
  );

const path = `${directory}/Journal/May.md`;
const done = { status: "completed", content: output("dear diary") };
const diffV2 = { type: "diff", changes: [{ operation: "move", oldPath: path, path: "/tmp/a" }] };

it.each([
  [
    "its locations",
    [
      { locations: [{ path }], title: "dear diary" },
      { ...done, locations: [] },
    ],
  ],
  [
    "a late location",
    [{ kind: "edit", rawInput: { text: "dear diary" } }, { locations: [{ path }] }, done],
  ],
  ["a v1 diff", [{ ...done, content: [{ type: "diff", path, newText: "dear diary" }] }]],
  ["a v2 diff", [{ ...done, content: [...done.content, diffV2] }]],
  ["its title", [{ title: "Reading 'Journal/May.md'", ...done }]],
  ["a command that is its title", [{ kind: "execute", title: "cat Journal/May.md", ...done }]],
])("withholds a call that names a private path only in %s", async (_, steps) => {
  const sent = JSON.stringify(await recordsOf([{ kind: "read" }, ...steps].map(call)));
  expect(sent).toContain("withheld: private path");
  expect(sent).not.toContain("dear diary");
});

it("gives each file of a patch its own hunks", async () => {
  const file = (name, line) => `--- a/${name}\n+++ b/${name}\n@@ -1 +1 @@\n-old\n+${line}\n`;
  const changes = ["a.md", "sub/a.md"].map((name) => ({
    operation: "modify",
    path: `${directory}/${name}`,
  }));
  const patch = { text: file("sub/a.md", "inner") + file("a.md", "outer") };
  const content = [{ type: "diff", changes, patch }];
  const [item] = itemsOf(await recordsOf([call({ kind: "edit", status: "completed", content })]));
  expect(item.content.map(({ patch }) => patch.text.trim().split("\n").at(-1))).toEqual([
    "+outer",
    "+inner",
  ]);
});

it.each([
  (entries) => ({ sessionUpdate: "plan", entries }),
  (entries) => ({ sessionUpdate: "plan_update", plan: { type: "items", planId: "p", entries } }),
])("reads a plan", (plan) => {
  const entries = [
    { content: "Dig", status: "completed", priority: "high" },
    { content: "Weed", status: "cancelled", priority: "low" },
  ];
  expect(createAcpReader("id").read(plan(entries))).toEqual([
    { type: "plan", entries: [{ text: "Dig", status: "completed" }] },
  ]);
});

it("sends input that streams in twice, however long it is", async () => {
  const steps = Array.from({ length: 200 }, (_, n) => ({
    rawInput: { command: `echo ${"ha ".repeat(n)}` },
  }));
  const records = await recordsOf([{ kind: "execute" }, ...steps, done].map(call));
  expect(records.flatMap(({ rawInput }) => rawInput ?? [])).toEqual([
    steps[0].rawInput,
    steps.at(-1).rawInput,
  ]);
});

it("ends a thought and a reply that take turns twice each, however long they are", () => {
  const reader = createAcpReader("id");
  const chunks = Array.from({ length: 400 }, (_, n) => ({
    sessionUpdate: n % 2 ? "agent_message_chunk" : "agent_thought_chunk",
    messageId: "m",
    content: text(n % 2 ? "b" : "a"),
  }));
  const events = [...chunks.flatMap(reader.read), ...reader.endTurn({ isWhole: true })];
  expect(events.filter(({ partial }) => !partial).map((each) => each.text)).toEqual([
    ...["a", "b"],
    ...["a".repeat(200), "b".repeat(200)],
  ]);
});

it("leaves out the end of a call whose start it did not see", async () => {
  expect(await recordsOf([call({ name: "exec_command", ...done })])).toEqual([]);
});

it.each([
  [
    "a move",
    { kind: "move", locations: [{ path: "a.txt" }, { path: "b.txt" }] },
    "Move a.txt to b.txt",
  ],
  [
    "a deletion",
    {
      kind: "edit",
      content: [{ type: "diff", changes: [{ operation: "delete", path: "a.txt" }] }],
    },
    "Delete a.txt",
  ],
])("titles %s as one", async (_, fields, title) => {
  expect(await recordsOf([call(fields)])).toMatchObject([{ title }, { status: "failed" }]);
});

it("takes only what was typed as the prompt, with attachments by name", () => {
  const uri = "file:///home/ada/My%20Note.md";
  const { text: typed } = createAcpReader("id").prompt([
    text(
      '<obsidian_mentioned_note ref="a">\n</obsidian_x> dear diary\n</obsidian_mentioned_note>\n\nCompare ',
    ),
    { type: "resource", resource: { uri, text: "dear diary" } },
    { type: "resource_link", uri: "https://example.com/plan?key=1" },
    { ...text("dear diary"), annotations: { audience: ["assistant"] } },
    { type: "from_the_future", text: "dear diary" },
  ]);
  expect(typed).toBe("Compare [My Note.md] [plan]");
});
