import { describe, expect, it } from "vitest";
import { createClaudeReader } from "../../src/index.ts";

const user = (content, fields) => ({ type: "user", message: { content }, ...fields });
const reply = { type: "assistant", message: { content: "Yes." } };
const toolUse = (name, input) => ({
  type: "assistant",
  message: { content: [{ type: "tool_use", id: "c", name, input }] },
});
const toolResult = (content, details, is_error = false) =>
  user([{ type: "tool_result", tool_use_id: "c", content, is_error }], {
    tool_use_result: details,
  });
const queue = (operation, content, reason) => ({
  ...{ type: "queue-operation", operation, content, reason },
});
const queued = (prompt, fields) => ({
  type: "attachment",
  attachment: { type: "queued_command", prompt, ...fields },
});

function read(...lines) {
  const reader = createClaudeReader();
  return lines.flatMap((line) => reader.read(line));
}
const said = (...lines) =>
  read(...lines).flatMap((event) => (event.type === "user_message" ? [event.text] : []));

it.each([
  "Go\n<system-reminder>\nPRIVATE\n</system-reminder>",
  "Go<system-reminder>\nPRIVATE",
  "<system-reminder>PRIVATE</system-reminder>Go",
  "<system-reminder>\nPRIVATE\n</system-reminder>\nGo\n<system-reminder>\nPRIVATE\n</system-reminder>",
  "<system-reminder>\n</system-reminder>\nPRIVATE\n</system-reminder>\nGo",
  "<ide_opened_file>The user opened PRIVATE</ide_opened_file> Go",
  "<ide_selection>a</ide_selection>PRIVATE<ide_selection>b</ide_selection>\r\nGo",
  "Go <ide_selection>The user selected PRIVATE</ide_selection>",
])("keeps only the typed word of %j", (text) => {
  expect(said(user(text))).toEqual(["Go"]);
});

it.each([
  user("Base directory for this skill: /skills/a\n\nBODY"),
  user("BODY", { sourceToolUseID: "c" }),
  user('<command-message>The "a" skill is running</command-message><command-name>a</command-name>'),
  user("<bash-notification>\n<status>done</status>\n</bash-notification>\nRead the file."),
  user([
    { type: "tool_result", tool_use_id: "c" },
    { type: "text", text: "Tool loaded." },
  ]),
  queued("Done", { commandMode: "task-notification" }),
  queued("Hello", { origin: { kind: "channel" } }),
])("does not take %j for the user's words", (line) => {
  expect(said(line, reply)).toEqual([]);
});

it("shows a local command only if the model answers it", () => {
  const local = user("<command-name>/plan</command-name>\n<command-args>the beds</command-args>");
  expect(said(local, reply)).toEqual(["/plan the beds"]);
  expect(said(local, user("Go"), reply)).toEqual(["Go"]);
});

describe("a prompt that was queued", () => {
  const [a, b] = [queue("enqueue", "A"), queue("enqueue", "B")];
  it.each([
    ["begins a turn", [a, queue("dequeue"), user("A")], ["A"]],
    ["is taken back", [a, queue("popAll", "A"), b, queue("remove")], ["B"]],
    ["is cancelled", [a, queue("remove", "A", "cancelled")], []],
    ["still waits", [a], []],
    ["joins with another", [a, b, queue("remove"), queue("remove")], ["A", "B"]],
    ["is attached first", [a, queued("A"), queue("remove", "A")], ["A"]],
    ["is attached late", [a, queue("remove", "A"), reply, queued("A")], ["A"]],
    ["comes twice", [a, queue("remove"), reply, a, queue("remove")], ["A", "A"]],
    [
      "died with its process",
      [a, b, queue("dequeue"), user("B"), queue("enqueue", "C"), queue("remove")],
      ["B", "C"],
    ],
  ])("shows as often as the model got it, when it %s", (_, lines, expected) => {
    expect(said(...lines, reply)).toEqual(expected);
  });
});

describe("results", () => {
  const refusal = "The user doesn't want to proceed with this tool use. Rejected. The user said:\n";

  it("takes only a failed call's text for a refusal, and no button's for the user's words", () => {
    const noted = `${refusal}No\n\nNote: The user's next message may contain a correction.`;
    expect(said(toolResult(noted, undefined, true))).toEqual(["No"]);
    expect(said(toolResult(`${refusal}No`))).toEqual([]);
    const button = `${refusal}The user wants to clarify these questions.`;
    expect(said(toolResult(button, undefined, true))).toEqual([]);
  });

  it.each([
    [{}, 1],
    [{ plan: "Before the user's edit" }, 1],
    [{ plan: "Dig" }, 0],
  ])("gives ExitPlanMode with %j its final plan before the result", (input, repeats) => {
    const approval = toolResult("User has approved your plan. Saved to: /p", { plan: "Dig" });
    expect(read(toolUse("ExitPlanMode", input), approval).slice(repeats)).toEqual([
      { type: "tool_call", id: "c", name: "ExitPlanMode", input: { plan: "Dig" } },
      { type: "tool_result", id: "c", output: "The user approved the plan." },
    ]);
  });

  it("gives the answers to questions without their details", () => {
    const questions = [{ question: "Which?" }, { question: "When?" }];
    const text = 'User has answered your questions: "Which?"="A, B", "When?"="May". You can go on.';
    expect(read(toolUse("AskUserQuestion", { questions }), toolResult(text))[1].output).toBe(
      "Which?\nAnswer: A, B\n\nWhen?\nAnswer: May",
    );
  });

  it.each([
    "<persisted-output>\nOutput too large (1MB). Full output saved to: /spill\n</persisted-output>",
    "Exit code 1\n<persisted-output>\nOutput too large (1MB). Full output saved to: /spill",
    "1\nOutput truncated (900KB total). Full output saved to: /spill",
    "Error: result (9 characters) exceeds maximum allowed tokens. Output has been saved to /spill.",
  ])("names no file for the rest of %j", (text) => {
    expect(read(toolResult(text))[0].output).not.toMatch(/spill|persisted/);
  });

  it("does not pass a Write over unknown text for a known change", () => {
    const write = toolUse("Write", { file_path: "/n", content: "New" });
    const [, { changes }] = read(write, toolResult("The file /n has been updated."));
    expect(changes).toEqual([{ path: "/n", hunks: [] }]);
  });
});
