import { expect, it } from "vitest";
import { createClaudeReader } from "../../src/index.ts";

const input = { description: "Look", prompt: "Look around." };
const said = (type, block, fields) => ({ type, message: { content: [block] }, ...fields });
const call = said("assistant", { type: "tool_use", id: "call", name: "Agent", input });
const started = { type: "system", subtype: "task_started", tool_use_id: "call" };
const result = (content, is_error = false) =>
  said("user", { type: "tool_result", tool_use_id: "call", content, is_error });
const launch = result("Async agent launched successfully. agentId: internal");
const notice = (status, summary) => ({ ...started, subtype: "task_notification", status, summary });
const ended = (stopReason, error) => ({ type: "turn_end", stopReason, error });
const report = { type: "agent_message", id: "call:report", text: "Seen." };

function childEvents(...lines) {
  const reader = createClaudeReader();
  const events = [...lines.flatMap((line) => reader.read(line)), ...reader.end()];
  return events.filter(({ type }) => type === "subagent").map(({ event }) => event);
}

it.each([
  ["its report", [notice("completed", "Seen."), result("A frame")], [report, ended("end_turn")]],
  ["a later report", [launch, notice("completed", "Seen.")], [report, ended("end_turn")]],
  ["an early report", [notice("completed", "Seen."), launch], [report, ended("end_turn")]],
  ["a failure", [result("Overloaded", true)], [ended("error", "Overloaded")]],
  ["a later failure", [launch, notice("failed", "Overloaded")], [ended("error", "Overloaded")]],
  ["a stop", [launch, notice("stopped", "Stopped")], [ended("cancelled")]],
  ["an interruption", [result("[Request interrupted by user]", true)], [ended("cancelled")]],
  ["the process", [launch], [ended("error", "Claude Code ended before this subagent finished.")]],
])("ends a subagent with %s", (_, lines, ending) => {
  expect(childEvents(call, started, ...lines)).toEqual([
    { type: "turn_start" },
    { type: "user_message", id: "call", text: "Look around." },
    ...ending,
  ]);
});

it("starts no subagent for a call that is refused", () => {
  expect(childEvents(call, result("No such agent type", true))).toEqual([]);
});

it("gives a subagent that is woken again a second turn", () => {
  const run = [started, notice("completed", "Seen.")];
  const events = childEvents(call, launch, ...run, ...run);
  expect(events.slice(-3)).toEqual([{ type: "turn_start" }, report, ended("end_turn")]);
});

it("shows only the tool calls of a subagent whose call it has not seen", () => {
  const reader = createClaudeReader();
  const stray = { parent_tool_use_id: "unknown" };
  expect(reader.read(said("assistant", { type: "text", text: "Hm." }, stray))).toEqual([]);
  expect(
    reader.read(said("assistant", { type: "tool_use", id: "r", name: "Read" }, stray)),
  ).toEqual([{ type: "tool_call", id: "r", name: "Read" }]);
});
