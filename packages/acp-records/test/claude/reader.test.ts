import { randomUUID } from "node:crypto";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createClaudeReader } from "../../src/index.ts";

const line = (type, fields) => ({ type, uuid: randomUUID(), ...fields });
const user = (content, fields) => line("user", { message: { content }, ...fields });
const assistant = (content, fields) =>
  line("assistant", { message: { id: "msg_1", content }, ...fields });
const messageStart = () => line("stream_event", { event: { type: "message_start" } });
const chunk = (text, index = 0) =>
  line("stream_event", { event: { type: "content_block_delta", index, delta: { text } } });
const toolUse = (name, input) => assistant([{ type: "tool_use", id: "c", name, input }]);
const toolResult = (content, fields) =>
  user([{ type: "tool_result", tool_use_id: "c", content, ...fields }]);
const png = { type: "image", source: { type: "base64", media_type: "image/png", data: "AAAA" } };

function read(...lines) {
  const reader = createClaudeReader();
  return [...lines.flatMap((each) => reader.read(each)), ...reader.end()];
}

/** The messages as a thread would show them, each in its last form. */
function shown(events) {
  const texts = events.filter((event) => "text" in event);
  const last = new Map(texts.map((event) => [event.id, event]));
  return [...last.values()].map(({ text, partial }) => (partial ? `${text} (unfinished)` : text));
}

describe("streaming", () => {
  it("previews the whole text so far under the finished block's id", () => {
    const events = read(messageStart(), chunk("He"), chunk("llo"), assistant("Hello"));
    const common = { type: "agent_message", id: events[0].id };
    expect(events).toEqual([
      { ...common, text: "He", partial: true },
      { ...common, text: "Hello", partial: true },
      { ...common, text: "Hello" },
    ]);
  });

  it.each([
    ["the run is killed", [chunk("Once")], ["Once (unfinished)"]],
    ["a request is retried", [chunk("On"), messageStart(), chunk("Hi"), assistant("Hi")], ["Hi"]],
    ["a request is retried without streaming", [chunk("On"), assistant("Hi")], ["Hi"]],
    [
      "a retry begins with a tool",
      [chunk("On"), messageStart(), toolUse("Read"), messageStart(), chunk("Hi"), assistant("Hi")],
      ["On (unfinished)", "Hi"],
    ],
    [
      "a message id comes twice",
      [chunk("A"), assistant("A"), messageStart(), chunk("B"), assistant("B"), assistant("C")],
      ["A", "B", "C"],
    ],
    ["a blank block is dropped", [chunk("\n"), chunk("A", 1), assistant("A")], ["A"]],
    ["blocks finish late", [chunk("A"), chunk("B", 1), assistant("A"), assistant("B")], ["A", "B"]],
  ])("leaves each text once, and finished only if it is whole, when %s", (_, lines, expected) => {
    expect(shown(read(messageStart(), ...lines))).toEqual(expected);
  });

  it("keeps the order of the blocks in one line", () => {
    const blocks = [
      { type: "text", text: "A" },
      { type: "tool_use", id: "c", name: "Read" },
      { type: "a_new_kind" },
      { type: "text", text: "B" },
    ];
    const events = createClaudeReader().read(assistant(blocks));
    expect(events.map((event) => event.text ?? event.name)).toEqual(["A", "Read", "B"]);
    expect(shown(events)).toEqual(["A", "B"]);
  });
});

describe("prompts", () => {
  it.each([
    user("Memory", { isMeta: true }),
    user("Summary", { isCompactSummary: true }),
    user("Summary", { isSynthetic: true }),
    user("Done", { origin: { kind: "task-notification" } }),
    user("Do this", { isSidechain: true }),
    user("Do this", { parent_tool_use_id: "c" }),
    user("<command-name>/compact</command-name>\n  <command-args></command-args>"),
    user("<local-command-stdout>Compacted</local-command-stdout>"),
    user("<bash-stdout>HOME=/</bash-stdout>"),
    user("[Request interrupted by user for tool use]"),
  ])("never takes $message.content for the user's words", (each) => {
    expect(read(each)).toEqual([]);
  });

  it.each([
    "  <vault_context>tree</vault_context>\n\nHi\n",
    "<command-name> is what?",
    "[Request interrupted by user] means what?",
    "<system-reminder>a</system-reminder> differs from <bash-input>b</bash-input>",
  ])("keeps %j as it is", (text) => {
    expect(shown(read(user(text)))).toEqual([text]);
  });

  it("keeps a prompt's images and drops the reminders beside it", () => {
    const reminder = { type: "text", text: "<system-reminder>Memory</system-reminder>" };
    expect(read(user([reminder, png, { type: "text", text: "What is this?" }]))).toMatchObject([
      { text: "What is this?", images: [{ data: "AAAA", mimeType: "image/png" }] },
    ]);
  });
});

describe("tools", () => {
  const resultOf = (...lines) => read(...lines).at(-1);
  const edit = { old_string: "a", new_string: "b" };
  const edited = { path: "/n", oldText: "a", newText: "b", isExcerpt: true };

  it.each([
    ["Edit", edit, [edited]],
    ["MultiEdit", { edits: [edit, edit] }, [edited, edited]],
    ["Write", { content: "b" }, [{ path: "/n", oldText: null, newText: "b" }]],
  ])("takes the changes of %s from its input when the result has none", (name, input, changes) => {
    const call = toolUse(name, { file_path: "/n", ...input });
    expect(resultOf(call, toolResult("File created successfully")).changes).toEqual(changes);
  });

  it("shows no change for an edit that failed", () => {
    const failure = toolResult("<tool_use_error>Not found</tool_use_error>", { is_error: true });
    expect(resultOf(toolUse("Edit", { file_path: "/n", ...edit }), failure)).toEqual({
      type: "tool_result",
      id: "c",
      output: "Not found",
      failed: true,
    });
  });

  it("keeps a result's images", () => {
    expect(resultOf(toolResult([png])).images).toEqual([{ data: "AAAA", mimeType: "image/png" }]);
  });

  it("drops reminders that follow the output", () => {
    const output = "1\tText\n\n<system-reminder>\nMemory\n</system-reminder>\n";
    expect(resultOf(toolResult(output)).output).toBe("1\tText");
  });

  it("fails a call that is left open, once", () => {
    const reader = createClaudeReader();
    reader.read(toolUse("Bash"));
    expect(reader.end()).toMatchObject([{ type: "tool_result", id: "c", failed: true }]);
    expect(reader.end()).toEqual([]);
  });
});

describe("failures", () => {
  it.each([{ isApiErrorMessage: true }, { error: "billing_error" }])(
    "shows a reply with %j as an error, after the text that it cut off",
    (mark) => {
      const reader = createClaudeReader();
      const events = [chunk("On"), assistant("No credit", mark)].flatMap((l) => reader.read(l));
      expect(shown(events)).toEqual(["On (unfinished)", "API Error: No credit"]);
      expect(reader.outcome).toEqual({ stopReason: "error", error: "No credit" });
    },
  );

  it.each([
    [{ stop_reason: "refusal" }, { stopReason: "refusal" }],
    [
      { is_error: true, result: "Bad key" },
      { stopReason: "error", error: "Bad key" },
    ],
    [
      { is_error: true, errors: ["Error: at /opt/claude/cli.js:1"] },
      { stopReason: "error", error: "Claude Code failed." },
    ],
  ])("goes by the last result, %j", (fields, outcome) => {
    const reader = createClaudeReader();
    reader.read(line("result", { is_error: false }));
    expect(reader.read(line("result", fields))).toEqual([]);
    expect(reader.outcome).toEqual(outcome);
  });

  it("gives no events for a line that it does not know", async () => {
    const type = fc.constantFrom("user", "assistant", "stream_event", "system", "new-kind");
    const odd = fc.oneof(fc.anything(), fc.record({ type, message: fc.anything() }));
    const property = fc.property(odd, (each) => void expect(read(each)).toEqual([]));
    await fc.assert(property, { seed: 3, numRuns: 300 });
  });
});

it("lets the user's title win over later generated ones", () => {
  const generated = (aiTitle) => ({ type: "ai-title", aiTitle });
  const events = read(generated("A"), { type: "custom-title", customTitle: "B" }, generated("C"));
  expect(events.map(({ title }) => title)).toEqual(["A", "B"]);
});

it("keeps an API error's text when the result that follows has none", () => {
  const reader = createClaudeReader();
  const result = { type: "result", subtype: "success", is_error: true };
  reader.read(result);
  expect(reader.outcome).toEqual({ stopReason: "error", error: "Claude Code failed." });
  reader.read(assistant("API Error: 529 Overloaded", { error: "unknown" }));
  reader.read(result);
  expect(reader.outcome).toEqual({ stopReason: "error", error: "API Error: 529 Overloaded" });
});
