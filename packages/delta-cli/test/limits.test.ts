import { Readable } from "node:stream";
import { expect, it } from "vitest";
import { createDeltaCli, keepWatching, LIMITS } from "../src/index.ts";
import { createBudget } from "../src/watch/budget.ts";
import { failureOf } from "./support/scripts.ts";

const line = (value) => `${JSON.stringify(value)}\n`;
const item = (id) => ({ type: "item", item: { id, kind: "agent_message", content: { text: "" } } });
const child = (id) => ({ thread_id: id, reference: id, kind: "subagent", status: "running" });
const toolCall = (json) =>
  `{"type":"item","item":{"id":"a","kind":"tool_call","content":{"rawInput":${json}}}}\n`;
const nested = (depth) => toolCall("[".repeat(depth - 3) + "]".repeat(depth - 3));

/** Follows a watch that prints these chunks, up to its `live`. */
async function follow(chunks) {
  const launch = ({ args }) => ({
    output: Readable.from(
      args.includes("contract")
        ? [line({ operation: "contract", min: 8, max: 8 })]
        : [...chunks, line({ type: "live" })],
    ),
    exit: Promise.resolve({ exitCode: 0, stderr: "" }),
    stop() {},
  });
  const types = [];
  const delta = createDeltaCli({ path: process.execPath, launch });
  for await (const { type } of keepWatching(delta, "t")) {
    if (type === "live" || type === "disconnected") return [...types, type];
    types.push(type);
  }
}

const megabyte = "x".repeat(2 ** 20);
const growth = line({ type: "item.append", id: "a", text: megabyte });
const children = Array.from({ length: LIMITS.children + 1 }, (_, id) => child(String(id)));

it.each([
  ["a line longer than 64 MiB", Array(65).fill(megabyte)],
  ["more than 512 levels", [nested(LIMITS.nesting + 1)]],
  ["more than 1000000 values", [toolCall(`[${"0,".repeat(LIMITS.values)}0]`)]],
  ["an item longer than 64 MiB", [line(item("a")), ...Array(64).fill(growth)]],
  ["more than 10000 children", [line({ type: "children", children })]],
])("stops for good, without reconnecting, at %s", async (cause, chunks) => {
  expect(await failureOf(follow(chunks))).toMatchObject({
    code: "limit_exceeded",
    retryable: false,
    message: expect.stringContaining(cause),
  });
});

it("takes nesting up to the limit, and any brackets inside a string", async () => {
  const text = toolCall(JSON.stringify(`\\"${"[{".repeat(1000)}\\`));
  expect(await follow([nested(LIMITS.nesting), text])).toEqual(["item", "item", "live"]);
});

it.each([
  ["200000 items", LIMITS.items, 1, item],
  ["100000 comments", LIMITS.comments, 1, (id) => ({ type: "comment", comment: { id } })],
  ["10000 children", LIMITS.children, 1, (id) => ({ type: "child", child: child(id) })],
  ["1024 MiB", 1024, 2 ** 20, item],
])("takes %s, however often one is replaced, and no more", (limit, count, length, frameOf) => {
  const spend = createBudget();
  for (let id = 0; id < count; id++) spend(frameOf(String(id)), length);
  spend(frameOf("0"), length);
  expect(() => spend(frameOf("one more"), length)).toThrow(limit);
});
