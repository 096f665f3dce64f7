import { expect, it } from "vitest";
import { createChat } from "../src/index.ts";
import { describeAgentContract } from "../src/testing.ts";

/** A sound adapter whose model answers at once. */
function start(script) {
  const received = [];
  let finish;
  const { agent, ask } = createChat({ name: "Sound" }, async (turn) => {
    received.push(turn.prompt);
    script.find(({ prompt }) => turn.prompt.includes(prompt)).chunks.forEach(turn.say);
    turn.call("0", "sow");
    await new Promise((resolve) => (finish = resolve));
    turn.result("0");
  });
  const prompt = (turn) => ask(turn.prompt);
  return { agent, prompt, finish: () => finish(), received: () => received, close: agent.stop };
}

/** Runs the tests whose title matches on that adapter, with some members replaced. */
async function failuresOf(breakIt, title, options = {}) {
  const tests = [];
  function broken(script) {
    const driver = start(script);
    return { ...driver, agent: { ...driver.agent, ...breakIt(driver.agent) } };
  }
  describeAgentContract(
    "Broken",
    { start: broken, timeoutMs: 20_000, ...options },
    { describe: (_, define) => define(), it: (name, run) => title.test(name) && tests.push(run) },
  );
  const outcomes = await Promise.allSettled(tests.map((run) => run()));
  return outcomes.flatMap(({ reason }) => reason?.message ?? []).join("\n");
}

/** An adapter that reports these events in place of each one of a type. */
const rewriting = (type, rewrite) => (agent) => ({
  subscribe: (listener) =>
    agent.subscribe((event) =>
      (event.type === type ? [rewrite(event)].flat() : [event]).forEach((each) => listener(each)),
    ),
});

const lastWord = (event) => ({ ...event, text: event.text.trim().split(" ").at(-1) });

it.each([
  ["as one whole text", rewriting("agent_message", lastWord)],
  ["left partial", rewriting("agent_message", (event) => ({ ...event, partial: true }))],
  ["used again", rewriting("agent_message", (event) => ({ ...event, id: "reply" }))],
  ["text must be a string", rewriting("user_message", (event) => ({ ...event, text: 1 }))],
  ["never got its tool_result", rewriting("tool_result", () => [])],
  ["follows no tool_call", rewriting("tool_result", (event) => ({ ...event, id: "other" }))],
  ["outside its turn", rewriting("turn_start", () => [])],
  ["preceded the prompt", rewriting("user_message", () => [])],
  ["before the turn_end", rewriting("turn_start", (event) => [event, event])],
])("fails an adapter's events, saying %j", async (cause, breakIt) => {
  expect(await failuresOf(breakIt, /^reports/)).toContain(cause);
});

function withoutReplay(agent) {
  return {
    subscribe(listener) {
      let isLive = false;
      const leave = agent.subscribe((event) => isLive && listener(event));
      isLive = true;
      return leave;
    },
  };
}
const neverLeaving = (agent) => ({
  subscribe: (listener) => (agent.subscribe(listener), () => {}),
});
const lateHistory = (agent) => ({
  async *history(options) {
    yield* agent.history(options);
  },
});
const deciding = (decision) => (agent) => ({
  holdPrompts: (gate) => agent.holdPrompts((prompt) => gate(prompt).then(() => decision)),
});

it.each([
  ["did not replay", /^replays/, withoutReplay],
  ["after it had left", /^replays/, neverLeaving],
  ["asked for in mid-turn", /history/, lateHistory],
  ["not the entries that follow", /history/, (agent) => ({ history: () => agent.history({}) })],
  ["has no history", /history/, () => ({ history: undefined })],
  [
    "not cancelled",
    /^stops/,
    rewriting("turn_end", (end) => (end.stopReason ? { ...end, stopReason: "error" } : end)),
  ],
  ["must get the context", /^holds/, deciding({ kind: "release" })],
])("fails an adapter's members, saying %j", async (cause, title, breakIt) => {
  expect(await failuresOf(breakIt, title)).toContain(cause);
});

it.each([
  ["for a turn_end", /^stops/, () => ({ stop() {} })],
  ["to reach the gate", /^holds/, () => ({ holdPrompts: () => () => {} })],
  ["Waited", /refused/, deciding({ kind: "release" })],
])("gives up on an adapter, saying %j", async (cause, title, breakIt) => {
  expect(await failuresOf(breakIt, title, { timeoutMs: 100 })).toContain(cause);
});

it("passes an adapter that says what it does not offer", async () => {
  const without = ["history", "stop", "holdPrompts"];
  const bare = () => Object.fromEntries(without.map((name) => [name, undefined]));
  expect(await failuresOf(bare, /./, { without })).toBe("");
});

it("passes an adapter that uses its ids again, unless it promises not to", async () => {
  const reusing = rewriting("agent_message", (event) => ({ ...event, id: "reply" }));
  const modest = (agent) => ({ ...reusing(agent), hasUniqueIds: false });
  expect(await failuresOf(modest, /^reports/)).toBe("");
});
