import { expect, it } from "vitest";
import { createClaudeReader } from "../../src/index.ts";

const call = (name, input, id = "c", more = {}) => ({
  ...{ type: "assistant", ...more },
  message: { content: [{ type: "tool_use", id, name, input }] },
});
const result = (content, block = {}, more = {}) => ({
  ...{ type: "user", ...more },
  message: { content: [{ type: "tool_result", tool_use_id: "c", content, ...block }] },
});
const ended = (status) => ({
  ...{ type: "system", subtype: "task_notification", tool_use_id: "c", status },
  summary: 'Background command "cat canary" ended',
});

function read(...lines) {
  const reader = createClaudeReader();
  return [...lines.flatMap((line) => reader.read(line)), ...reader.end()];
}

const todos = { todos: [{ content: "Dig", status: "in_progress" }, { status: "pending" }] };
const plan = { type: "plan", entries: [{ text: "Dig", status: "in_progress" }] };
const inBackground = [
  call("Bash", { command: "cat canary", run_in_background: true }),
  result("Running"),
];

it("gives a plan in place of a call of TodoWrite, once that has worked", () => {
  expect(read(call("TodoWrite", todos), result("Todos have been modified"))).toEqual([plan]);
  expect(read(call("TodoWrite", todos))).toEqual([]);
});

it.each([
  ["TodoWrite", todos, result("InputValidationError", { is_error: true })],
  ["TaskUpdate", { taskId: "9", status: "completed" }, result("Task not found")],
])("shows a call of %s that changed nothing as a call", (name, input, answer) => {
  expect(read(call(name, input), answer).map(({ type }) => type)).toEqual([
    "tool_call",
    "tool_result",
  ]);
});

it("gives a subagent its own plan and notices", () => {
  const inside = { parent_tool_use_id: "agent" };
  const events = read(
    call("Agent", { description: "Help", prompt: "Help" }, "agent"),
    ...[call("TodoWrite", todos), result("Done"), ...inBackground].map((line) => ({
      ...line,
      ...inside,
    })),
    ended("failed"),
  );
  const own = events.flatMap(({ event }) => event ?? []);
  expect(own).toContainEqual(plan);
  expect(own).toContainEqual({
    type: "notice",
    severity: "error",
    title: "A background command failed",
  });
});

it.each([
  ["after its result", [...inBackground, ended("killed"), ended("killed")], 1],
  ["before its result", [inBackground[0], ended("killed"), inBackground[1]], 1],
  ["in the foreground", [call("Bash", { command: "ls" }), ended("killed"), result("")], 0],
])("tells of a command that ends %s", (_, lines, count) => {
  const notice = { type: "notice", severity: "warning", title: "A background command was stopped" };
  expect(read(...lines).filter(({ type }) => type === "notice")).toEqual(Array(count).fill(notice));
});
