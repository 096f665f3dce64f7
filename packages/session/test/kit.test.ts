import { once } from "node:events";
import { expect, it } from "vitest";
import { createAgent, openSession } from "../src/index.ts";
import { createAgent as uncheckedAgent, createWorld } from "./world.ts";
import { draft, end, reply, said, start, turn } from "./world.ts";

function replayOf(agent) {
  const events = [];
  agent.subscribe((event) => events.push(event))();
  return events;
}

it("replays the open turn with the latest of each text, and follows the chat's identity", () => {
  const agent = createAgent({ name: "Mine" });
  const child = (event) => ({ type: "subagent", id: "s", name: "Helper", event });
  const reused = draft("a", "One");
  [start, said("u"), reused, child(draft("a", "x")), child(draft("a", "xy"))].forEach(agent.emit);
  agent.emit(Object.assign(reused, { text: "One two" }));
  reused.text = "Never emitted";
  expect(replayOf(agent)).toEqual([
    start,
    said("u"),
    draft("a", "One two"),
    child(draft("a", "xy")),
  ]);

  [end, { type: "identity", chatId: "c" }, { type: "title", title: "T" }].forEach(agent.emit);
  expect(replayOf(agent)).toEqual([]);
  expect(agent).toMatchObject({ chatId: "c", title: "T" });
});

it.each([
  ["Hello", "must be an object"],
  [{ type: "message" }, 'the type "message", which is none of turn_start'],
  [{ type: "agent_message", id: 1, text: "" }, "agent_message, id must be a string"],
  [{ type: "tool_result", id: "t", changes: [{ path: "a" }] }, "changes.0 must be {"],
  [{ type: "turn_start", origin: "cron" }, "origin must be person or"],
  [{ type: "subagent", id: "s", name: "S", event: { type: "title" } }, "title must be a string"],
])("refuses to emit %j", (event, cause) => {
  expect(() => createAgent({ name: "Mine" }).emit(event)).toThrow(cause);
});

it.each([
  [{ agent: undefined }, "options.agent must be an Agent"],
  [{ agent: { name: "A", history: [] } }, "options.agent.history must be a function"],
  [{ source: " " }, "options.source must not be empty"],
  [{ stateDirectory: "" }, "options.stateDirectory must not be empty"],
  [{ delta: "/bin/delta" }, "options.delta must be what createDeltaCli"],
  [{ store: "paper" }, "options.store must be file or sqlite"],
  [{ privacy: { pattern: ["x"] } }, "options.privacy may have only patterns"],
  [{ privacy: { patterns: "x" } }, "options.privacy.patterns must be an array"],
  [{ privacy: { patterns: ["("] } }, "options.privacy.patterns"],
])("refuses the options %j", async (options, cause) => {
  const usable = { agent: { name: "A" }, ...createWorld().optionsOf("ada") };
  await expect(openSession({ ...usable, ...options })).rejects.toMatchObject({
    problem: { code: "invalid_option", cause: expect.stringContaining(cause) },
  });
});

it("warns once of each malformed event, and records the rest", async () => {
  const world = createWorld();
  const agent = uncheckedAgent();
  const warnings = [];
  const session = await world.open(agent, { onWarning: ({ cause }) => warnings.push(cause) });
  await expect(session.share({ invite: "bo@example.com" })).rejects.toThrow("options.invite");
  await session.share();

  const input = { size: 1n };
  input.self = input;
  agent.emit(start, said("u"), reply("a", null), reply("b", null), { type: "text" });
  agent.emit({ type: "tool_call", id: "t", name: "Odd", input }, reply("c"), end);
  expect(await session.close({ timeoutMs: Infinity })).toEqual({ unsent: 0 });
  expect(warnings).toEqual([
    "In an event of the type agent_message, text must be a string.",
    expect.stringContaining('the type "text"'),
  ]);
  expect(world.outline().join(" ")).toBe("running@1 u@1 in_progress@1 c@1 failed@1 idle@1");
});

it("warns the process when nobody listens, and counts what it could not send", async () => {
  const world = createWorld();
  const { agent, session } = await world.share();
  const warned = once(process, "warning");
  agent.emit({ type: "text" });
  expect(await warned).toMatchObject([{ code: "invalid_event" }]);

  world.ada.configure({ signedOut: true });
  agent.emit(said("one"), said("two"));
  expect(await session.close({ timeoutMs: -1 })).toEqual({ unsent: 2 });
});

it("stops at a malformed history, and loses none of it once that is mended", async () => {
  const world = createWorld();
  const agent = uncheckedAgent();
  const odd = reply("odd", 7);
  agent.emit(...turn("u", "a"), odd, end);
  const session = await world.open(agent);
  await expect(session.share()).rejects.toThrow(/history.*text must be a string/);

  odd.text = "mended";
  await session.share();
  await session.flush();
  expect(world.outline()).toEqual(["u", "a", "mended"]);
});
