import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { listTranscripts, openTranscript } from "../../src/transcript.ts";
import { eventsOf, folder, nestedEventsOf, story, subagentStories } from "../helpers.ts";
import { casePath, caseRows, entriesOf, save, storyOf } from "./rows.ts";

const stories = {
  rewound: [
    ...["user: First question", "agent: First answer."],
    ...["user: Second question", "agent: Second answer."],
  ],
  "mid-turn": [
    ...["user: Run the slow job", "call Bash", "result: done"],
    ...["user: Also use metric units", "agent: Switched over."],
  ],
  slash: ["user: /review the garden plan for May", "agent: The plan misses a date."],
  bang: [
    ...["user: ! git status -s", "call Bash", "result:  M a.md"],
    ...["user: Why is that changed?", "agent: You edited it."],
  ],
  "refusal-words": [
    ...["user: Tidy up", "call Edit", "failed: The user declined this call."],
    ...["user: Keep my headings", "agent: Kept them."],
  ],
  "approve-with-comment": [
    ...["user: Find the PR", "call Bash", "call Bash", "result: 12", "user: Ours is 12"],
    ...["result: clean", "agent: Found it."],
  ],
  "task-notice": ["user: Build in the background", "agent: Started.", "agent: It built."],
  "reminder-in-prompt": ["user: Plan the beds", "agent: Planned."],
  "selection-in-prompt": ["user: Fix the spelling", "agent: Fixed."],
  "old-sidechain": [
    ...["user: Survey the beds", "call Task", "result: There are three.", "agent: Three beds."],
  ],
  "persisted-output": [
    ...["user: List it", "call Bash"],
    "result: 1\n2\n(The output was too large (223KB), and the rest is left out.)",
    "agent: Listed.",
  ],
  plan: [
    ...["user: Plan it", "call Write", "result: File created successfully", "call ExitPlanMode"],
    ...["result: The user approved the plan.", "plan: TODO-ITEM-DIG"],
    ...["agent: Started."],
  ],
};

describe.each(Object.entries(stories))("the %s case", (name, expected) => {
  it("tells what was said, and nothing else", async () => {
    const events = await eventsOf(await entriesOf(casePath(name)));
    expect(story(events)).toEqual(expected);
    expect(events).toHaveLength(expected.length);
  });

  it("reads the same when its rows are repeated", async () => {
    const rows = caseRows(name);
    const events = await eventsOf(await entriesOf(casePath(name)));
    for (const repeated of [[...rows, ...rows], rows.flatMap((row) => [row, row])]) {
      expect(await eventsOf(await entriesOf(await save(repeated)))).toEqual(events);
    }
  });

  it("takes its title from the typed words, in the list too", async () => {
    const claudeHome = folder();
    const project = join(claudeHome, ".claude", "projects", "vault");
    await mkdir(project, { recursive: true });
    const path = await save(caseRows(name), join(project, "chat.jsonl"));
    const title = expected[0].slice("user: ".length);
    expect(await openTranscript(path)).toMatchObject({ title });
    expect(await listTranscripts({ claudeHome })).toMatchObject([{ title }]);
  });

  it("goes on from a cursor that counts messages, as those that are already saved do", async () => {
    const messages = caseRows(name)
      .map((row) => JSON.parse(row))
      .filter(({ message }) => message);
    for (const [index, { uuid }] of messages.entries()) {
      const rest = await storyOf(casePath(name), `${index + 1}:${uuid}`);
      expect(rest.at(-1)).toBe(index === messages.length - 1 ? undefined : expected.at(-1));
      expect(rest).not.toContain(expected[0]);
    }
  });
});

it.each(["slash", "reminder-in-prompt", "selection-in-prompt", "rewound"])(
  "does not trust the title that Claude wrote for %s",
  async (name) => {
    const path = await save([...caseRows(name), { type: "ai-title", aiTitle: "PRIVATE" }]);
    expect(`user: ${(await openTranscript(path)).title}`).toBe(stories[name][0]);
  },
);

it("trusts the title that Claude wrote from typed words alone", async () => {
  const path = await save([...caseRows("plan"), { type: "ai-title", aiTitle: "Beds" }]);
  expect((await openTranscript(path)).title).toBe("Beds");
});

it("gives a shell command as the input of its call", async () => {
  const [, call] = await eventsOf(await entriesOf(casePath("bang")));
  expect(call).toMatchObject({ name: "Bash", input: { command: "git status -s" } });
});

it.each([
  ["with its text", (row) => row],
  ["without its text", (row) => row.replace(/"remove".*"absorbed_mid_turn"/, '"remove"')],
])("finds a mid-turn prompt that only leaves the queue, %s", async (_, change) => {
  const rows = caseRows("mid-turn").filter((row) => !row.includes('"attachment"'));
  expect(await storyOf(await save(rows.map(change)))).toEqual(stories["mid-turn"]);
});

describe("a subagent among its parent's rows", () => {
  it("has a history of its own", async () => {
    const events = await nestedEventsOf(await entriesOf(casePath("old-sidechain")));
    expect(subagentStories(events)).toEqual({
      Survey: ["user: Count the beds", "call Read", "result: three", "agent: SUBAGENT-WORDS"],
    });
  });

  it("goes on from its own cursor when it was shared while its tool ran", async () => {
    const rows = caseRows("old-sidechain");
    const path = await save(rows.slice(0, 4));
    const { cursor, subagents } = (await entriesOf(path)).at(-1);
    const after = (await Array.fromAsync(subagents[0].history({}))).at(-1).cursor;
    expect(await entriesOf(path, cursor)).toEqual([]);

    await save(rows, path);
    const [again] = await entriesOf(path, cursor);
    expect(story(again.events)).toEqual(["call Task", "result: There are three."]);
    expect(story(await eventsOf(again.subagents[0].history({ after })))).toEqual([
      ...["call Read", "result: three", "agent: SUBAGENT-WORDS"],
    ]);
  });
});
