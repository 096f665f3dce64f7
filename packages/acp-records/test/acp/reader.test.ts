import { readFileSync } from "node:fs";
import { join } from "node:path";
import { recordingsDirectory } from "@delta-bridge/fixtures";
import { expect, it } from "vitest";
import { createAcpReader, createOutgoing } from "../../src/index.ts";
import { acpErrors } from "../support/acp.ts";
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

it.each(["v1", "v2"])("turns the %s recording into whole messages and patches", async (version) => {
  const lines = readFileSync(join(recordingsDirectory, `acp/edit-${version}.jsonl`), "utf8");
  const updates = lines
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).message.params?.update ?? []);
  const records = await recordsOf(updates);
  expect(records.flatMap(acpErrors)).toEqual([]);

  // In v1 the agent has no other way to give a notice than as a message.
  const items = itemsOf(records).filter(({ content }) => !content[0].text?.includes("Warning"));
  expect(
    items.map((item) =>
      item.title
        ? `${item.kind} ${item.status}: ${item.title}`
        : `${item.sessionUpdate}: ${item.content[0].text}`,
    ),
  ).toEqual([
    "agent_thought: I should read the note before I change it.",
    "agent_message: Let me read the note.",
    "read completed: Read Notes/Garden.md",
    "agent_thought: The typo is 'tomatos'.",
    "edit completed: Edit Notes/Garden.md",
    "edit completed: Write Notes/Log.md",
    "execute completed: ls Notes",
    "agent_message: Fixed the typo and wrote [[Log]].",
  ]);
  const [edit, write, list] = items.slice(4).map(({ content }) => content.at(-1));
  expect(edit.patch.text).toMatch(
    /\+\+\+ b\/Notes\/Garden.md\n@@ -1,3 \+1,3 @@[^]*\+Plant tomatoes/,
  );
  expect(write.changes).toEqual([{ operation: "add", path: "/workspace/Notes/Log.md" }]);
  expect(write.patch.text).toMatch(/\+- Fixed a typo in \[\[Garden\]\] 🍅\n$/);
  expect(list.content.text).toBe("Garden.md\nLog.md");
});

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
])("shows a plan as a to-do list", async (plan) => {
  const entries = [
    { content: "Dig", status: "completed", priority: "high" },
    { content: "Sow", status: "pending", priority: "low" },
  ];
  expect(itemsOf(await recordsOf([plan(entries)]))).toMatchObject([
    {
      title: "Update the to-do list",
      status: "completed",
      content: output("- [x] Dig\n- [ ] Sow"),
    },
  ]);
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
