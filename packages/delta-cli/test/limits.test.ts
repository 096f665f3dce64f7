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
  const events = [];
  const delta = createDeltaCli({ path: process.execPath, launch });
  for await (const event of keepWatching(delta, "t")) {
    events.push(event);
    if (event.type === "live" || event.type === "disconnected") return events;
  }
}

const megabyte = "x".repeat(2 ** 20);
const growth = line({ type: "item.append", id: "a", text: megabyte });
const children = Array.from({ length: LIMITS.children + 1 }, (_, id) => child(String(id)));

const tooLarge = { kind: "unreadable", unreadable: "too_large" };
const idLast = [
  '{"item":{"content":{"id":"decoy","text":"',
  ...Array(65).fill(megabyte),
  '"},"after_id":"z","id":"a","kind":"tool_call"},"type":"item"}\n',
];

it.each([
  ["a line longer than 64 MiB", idLast, { id: "a", after_id: "z", original_kind: "tool_call" }],
  ["more than 512 levels", [nested(LIMITS.nesting + 1)], { id: "a" }],
  ["more than 1000000 values", [toolCall(`[${"0,".repeat(LIMITS.values)}0]`)], { id: "a" }],
  ["an item longer than 64 MiB", [line(item("a")), ...Array(70).fill(growth)], { id: "a" }],
  ["a long line that names nothing", [...Array(65).fill(megabyte), "\n"], { id: "unreadable:" }],
])("gives one placeholder for %s, and carries on", async (_, chunks, fields) => {
  const events = await follow([...chunks, line(item("next"))]);
  expect(events.filter(({ item }) => item?.kind === "unreadable")).toHaveLength(1);
  expect(events.slice(-3)).toMatchObject([
    { item: { ...tooLarge, ...fields } },
    { item: { id: "next" } },
    { type: "live" },
  ]);
});

it("stops for good, without reconnecting, when the whole thread is too large", async () => {
  expect(await failureOf(follow([line({ type: "children", children })]))).toMatchObject({
    code: "limit_exceeded",
    retryable: false,
    message: expect.stringContaining("more than 10000 children"),
  });
});

it("takes nesting up to the limit, and any brackets inside a string", async () => {
  const text = toolCall(JSON.stringify(`\\"${"[{".repeat(1000)}\\`));
  const call = { item: { kind: "tool_call" } };
  expect(await follow([nested(LIMITS.nesting), text])).toMatchObject([
    call,
    call,
    { type: "live" },
  ]);
});

it.each([
  ["200000 items", LIMITS.items, 1, item],
  ["100000 comments", LIMITS.comments, 1, (id) => ({ type: "comment", comment: { id } })],
  ["10000 children", LIMITS.children, 1, (id) => ({ type: "child", child: child(id) })],
  ["1024 MiB", 1024, 2 ** 20, item],
])("takes %s, however often one is replaced, and no more", (limit, count, length, frameOf) => {
  const { spend } = createBudget();
  for (let id = 0; id < count; id++) spend(frameOf(String(id)), length);
  spend(frameOf("0"), length);
  expect(() => spend(frameOf("one more"), length)).toThrow(limit);
});
