import { globSync, readFileSync } from "node:fs";
import { cp, rm, symlink, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { recordingsDirectory } from "@delta-bridge/fixtures";
import { describe, expect, it } from "vitest";
import { MAX_LINE_LENGTH } from "../../src/text/json-lines.ts";
import { openTranscript } from "../../src/transcript.ts";
import { eventsOf, folder, nestedEventsOf, story, subagentStories } from "../helpers.ts";

const names = ["plain", "edit", "interrupted", "subagent", "subagent-background"];
const recording = (name) => globSync(join(recordingsDirectory, name, "transcript", "*.jsonl"))[0];
const entriesOf = async (path, after) =>
  Array.fromAsync((await openTranscript(path)).history({ after }));
const storyOf = async (path, after) => story(await eventsOf(await entriesOf(path, after)));
const line = (type, uuid, content) => JSON.stringify({ type, uuid, message: { content } });

async function saved(...lines) {
  const path = join(folder(), "chat.jsonl");
  await writeFile(path, lines.join("\n"));
  return path;
}

it("finds a session by its id, and describes it", async () => {
  const claudeHome = folder();
  const id = basename(recording("interrupted"), ".jsonl");
  const project = join(claudeHome, ".claude", "projects", "-home-ada-vault");
  await cp(dirname(recording("interrupted")), project, { recursive: true });
  expect(await openTranscript(id, { claudeHome })).toEqual({
    name: "Claude Code",
    chatId: id,
    hasUniqueIds: true,
    fileRules: { holdsIncoming: expect.any(Function) },
    conversationId: id,
    title: "Check the missing note.",
    directory: "/home/ada/vault",
    privatePaths: expect.arrayContaining([join("/home/ada/vault", ".obsidian")]),
    privateProperties: ["bojubot_session"],
    history: expect.any(Function),
  });
});

it("marks each interrupted turn, and no other", async () => {
  const outline = (await storyOf(recording("interrupted"))).filter((text) =>
    /^user|interrupted|No response/.test(text),
  );
  const mark = "agent: (This turn was interrupted.)";
  expect(outline).toEqual([
    ...["user: Check the missing note.", mark, "user: Tell a long story.", mark],
    ...["user: Check the missing note again.", mark, "user: Never mind."],
  ]);
});

describe.each(["subagent", "subagent-background"])("the subagent of %s", (name) => {
  async function copy() {
    const directory = folder();
    await cp(dirname(recording(name)), directory, { recursive: true });
    const [child] = globSync(join(directory, "*", "subagents", "*.jsonl"));
    return { path: join(directory, basename(recording(name))), child };
  }
  const callsIn = (events) => story(events).filter((text) => text.startsWith("call"));

  it("has a history of its own", async () => {
    const events = await nestedEventsOf(await entriesOf(recording(name)));
    expect(callsIn(events)).toEqual(["call Agent"]);
    expect(subagentStories(events)).toEqual({
      "Summarize the garden note": [
        ...["user: Summarize Notes/Garden.md in one line.", "thought: Read it first."],
        ...["agent: Reading the note.", "call Read", expect.stringContaining("Plant tomatoes")],
        "agent: The note is about planting in May.",
      ],
    });
  });

  it("is given again once it has said more, and goes on from its own cursor", async () => {
    const { path, child } = await copy();
    const entries = await entriesOf(path);
    const { cursor } = entries.at(-1);
    const [first] = entries.flatMap(({ subagents = [] }) => subagents);
    const after = (await Array.fromAsync(first.history({}))).at(-1).cursor;
    expect(await entriesOf(path, cursor)).toEqual([]);

    const more = { ...JSON.parse(line("assistant", "z", "More.")), timestamp: "2099" };
    await writeFile(child, `${JSON.stringify(more)}\n`, { flag: "a" });
    const again = await entriesOf(path, cursor);
    expect(again).toMatchObject([{ cursor, events: [], subagents: [{ id: first.id }] }]);
    const history = again[0].subagents[0].history({ after });
    expect(story(await eventsOf(history))).toEqual(["agent: More."]);
  });

  it("is found by its prompt if its call is not on record", async () => {
    const { path, child } = await copy();
    const expected = await nestedEventsOf(await entriesOf(path));
    await rm(child.replace(/jsonl$/, "meta.json"));
    expect(await nestedEventsOf(await entriesOf(path))).toEqual(expected);
  });

  it("shows as flat calls if nothing says which call started it", async () => {
    const { path, child } = await copy();
    await rm(child.replace(/jsonl$/, "meta.json"));
    await writeFile(child, readFileSync(child, "utf8").replaceAll("in one line", "briefly"));
    const events = await nestedEventsOf(await entriesOf(path));
    expect(callsIn(events)).toEqual(["call Agent", "call Read"]);
    expect(story(events)).not.toContain("agent: Reading the note.");
    expect(subagentStories(events)).toEqual({});
  });
});

/** The entries that have events, with their subagents by id. */
const ownEntriesOf = async (path, after) =>
  (await entriesOf(path, after))
    .filter(({ events }) => events.length > 0)
    .map((entry) => ({ ...entry, subagents: entry.subagents?.map(({ id }) => id) }));

/** These entries as one read gives them: a result brings its call along if that came earlier. */
function asRead(entries, earlier) {
  const calls = earlier.flatMap(({ events }) => events).filter(({ type }) => type === "tool_call");
  const withCall = (event) => {
    const at = calls.findIndex(({ id }) => event.type === "tool_result" && id === event.id);
    return at === -1 ? [event] : [...calls.splice(at, 1), event];
  };
  return entries.map((entry) => ({ ...entry, events: entry.events.flatMap(withCall) }));
}

describe.each(names)("the %s recording", (name) => {
  it("yields exactly what follows each cursor", async () => {
    const entries = await ownEntriesOf(recording(name));
    for (const [index, { cursor }] of entries.entries()) {
      expect(await ownEntriesOf(recording(name), cursor)).toEqual(
        asRead(entries.slice(index + 1), entries.slice(0, index + 1)),
      );
    }
  });

  it("loses and repeats nothing when it is read as it grows, torn lines included", async () => {
    const directory = folder();
    await cp(dirname(recording(name)), directory, { recursive: true });
    const path = join(directory, basename(recording(name)));
    const whole = readFileSync(path, "utf8");
    const firstPromptEnd = whole.indexOf("\n", whole.indexOf('"type":"user"'));
    const expected = await ownEntriesOf(recording(name));
    const stored = (entries) => entries.filter(({ cursor }) => !cursor.endsWith("+end"));
    const entries = [];
    for (let length = firstPromptEnd; length < whole.length + 1500; length += 1500) {
      await writeFile(path, whole.slice(0, length));
      const more = await ownEntriesOf(path, entries.at(-1)?.cursor);
      const done = stored(entries).length;
      const due = stored(expected).slice(done, done + stored(more).length);
      expect(stored(more)).toEqual(asRead(due, stored(expected).slice(0, done)));
      entries.push(...more);
      expect(await ownEntriesOf(path, entries.at(-1).cursor)).toEqual([]);
    }
    expect(stored(entries)).toHaveLength(stored(expected).length);
  });
});

it("closes a call that has no result, once, and corrects that if the result comes", async () => {
  const call = line("assistant", "b", [{ type: "tool_use", id: "t", name: "Bash" }]);
  const path = await saved(line("user", "a", "Go"), call);
  const { cursor, events } = (await entriesOf(path)).at(-1);
  expect(events).toMatchObject([{ type: "tool_result", id: "t", failed: true }]);
  expect(await entriesOf(path, cursor)).toEqual([]);

  const result = line("user", "c", [{ type: "tool_result", tool_use_id: "t", content: "Done" }]);
  await writeFile(path, `\n${result}\n`, { flag: "a" });
  expect(await storyOf(path, cursor)).toEqual(["call Bash", "result: Done"]);
});

it("reads a file with a BOM, CRLF, and blank and unknown lines and a torn end as a clean one", async () => {
  const lines = readFileSync(recording("edit"), "utf8").split("\n");
  const [prompt] = lines.splice(
    lines.findIndex((text) => text.includes('"type":"user"')),
    1,
  );
  const noise = '\r\n\r\n{"type":"new-kind"}\r\nnull\r\n';
  const path = await saved(`\uFEFF${[prompt, ...lines].join(noise)}{"type":"user","mess`);
  expect(await entriesOf(path)).toEqual(await entriesOf(recording("edit")));
});

it("marks damaged lines in the middle once, and not those at the end", async () => {
  const damage = ['{"type":"assistant","mess', "\0\0\0"];
  const call = line("assistant", "c", [{ type: "tool_use", id: "t", name: "Bash" }]);
  const lines = [line("user", "a", "Go"), ...damage, line("user", "b", "On"), call, ...damage];
  const marker = expect.stringMatching(/^agent: .* damaged/);
  const start = ["user: Go", marker, "user: On", "call Bash"];
  const cutOff = expect.stringMatching(/^failed/);
  expect(await storyOf(await saved(...lines, ""))).toEqual([...start, cutOff]);

  const path = await saved(...lines, '{"type":"new-kind"}');
  expect(await storyOf(path)).toEqual([...start, marker, cutOff]);
  expect(await entriesOf(path, (await entriesOf(path)).at(-1).cursor)).toEqual([]);
});

it("shares only the typed part of a prompt in blocks, and no title drawn from the rest", async () => {
  const context = [
    "<obsidibot-context a>PRIVATE</obsidibot-context>",
    "PRIVATE</obsidibot-context>",
  ];
  const blocks = [...context, "Plan the garden"].map((text) => ({ type: "text", text }));
  const image = { type: "image", source: { data: "PRIVATE", media_type: "image/png" } };
  const path = await saved(
    line("user", "a", [...blocks, image]),
    '{"type":"ai-title","aiTitle":"PRIVATE"}',
  );
  const transcript = await openTranscript(path);
  expect(transcript).toMatchObject({ name: "BojuBot", title: "Plan the garden" });
  expect(await eventsOf(transcript.history())).toEqual([
    { type: "user_message", id: "a", text: "Plan the garden" },
  ]);
});

it("prefers the latest title that the user gave", async () => {
  const title = (customTitle) => JSON.stringify({ type: "custom-title", customTitle });
  const path = await saved(title("Old"), line("user", "a", "Go"), title("New"));
  expect((await openTranscript(path)).title).toBe("New");
});

it("stops reading when its signal is aborted", async () => {
  const history = (await openTranscript(recording("edit"))).history({
    signal: AbortSignal.abort(),
  });
  await expect(eventsOf(history)).rejects.toMatchObject({ name: "AbortError" });
});

async function loopingLink() {
  const path = join(folder(), "loop.jsonl");
  await symlink(path, path);
  return path;
}

it.each([
  ["missing", () => join(folder(), "none.jsonl")],
  ["missing", () => "0000-no-such-session"],
  ["not_a_file", folder],
  ["unreadable", loopingLink],
  ["not_understood", () => saved("")],
  ["not_understood", () => saved("# A note", '{"type":"new-kind"}')],
  ["line_too_long", () => saved(line("user", "a", "Go"), "x".repeat(MAX_LINE_LENGTH + 1))],
])("gives the cause and the cure: %s", async (code, make) => {
  const given = await make();
  await expect(openTranscript(given, { claudeHome: folder() })).rejects.toMatchObject({
    name: "TranscriptError",
    code,
    message: expect.stringContaining(given),
    cure: expect.stringMatching(/\w/),
  });
});

it("refuses a cursor that is no longer in the file", async () => {
  const { cursor } = (await entriesOf(recording("plain"))).at(-1);
  await expect(entriesOf(recording("edit"), cursor)).rejects.toMatchObject({ code: "cursor_lost" });
});
