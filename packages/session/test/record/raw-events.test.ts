import { describe, expect, it } from "vitest";
import { asText } from "../../src/loose-event.ts";
import { createAgent, createWorld, draft, end, reply, said, start } from "../world.ts";

const call = (word) => ({ type: "tool_call", id: "0", name: "bash", input: { command: word } });
const result = (output) => ({ type: "tool_result", id: "0", output });
/** A turn in which everything has the same id. */
const turnOf = (word) => [
  ...[start, said("0", `Ask ${word}`), call(word), result(word)],
  ...[draft("0", "Re"), reply("0", `Re ${word}`), end],
];
const shownAs = (word) => [`Ask ${word}`, `Run ${word}: completed`, `Re ${word}`];
const itemsIn = ({ emulator }) => emulator.items(emulator.threads()[0].threadId);
const shown = (world) =>
  itemsIn(world).map(({ content }) => content.text ?? `${content.title}: ${content.status}`);

describe("an id that comes again", () => {
  it("rewrites nothing of an earlier turn: past, live, or before a restart", async () => {
    const world = createWorld();
    const agent = createAgent();
    agent.emit(...turnOf("one"), ...turnOf("two"));
    let session = await world.open(agent);
    const { entries } = await session.preview();
    expect(new Set(entries.flatMap(({ update }) => update.messageId ?? [])).size).toBe(4);
    await session.share();
    for (const word of ["three", "four", "five"]) {
      agent.emit(...turnOf(word));
      await session.close({ timeoutMs: Infinity });
      session = await world.open(agent);
    }
    expect(shown(world)).toEqual(["one", "two", "three", "four", "five"].flatMap(shownAs));
  });

  it("is a new call after its result, and a result finds its call in a later turn", async () => {
    const world = createWorld();
    const { agent, session } = await world.share();
    agent.emit(start, call("one"), result(""), call("two"), end, start, result(""), end);
    await session.flush();
    expect(shown(world)).toEqual(["Run one: completed", "Run two: completed"]);
  });

  it("is recorded after a pause that kept back its earlier use", async () => {
    const world = createWorld();
    const { agent, session } = await world.share();
    await session.pause();
    agent.emit(start, said("0", "Secret"), call("secret"), draft("0", "Sec"));
    await session.resume();
    agent.emit(reply("0", "Secret"), end, start, result("Secret"), end, ...turnOf("two"));
    await session.flush();
    expect(shown(world)).toEqual(shownAs("two"));
  });

  it("never offers one call's output as another's", async () => {
    const world = createWorld();
    const { agent, session } = await world.share();
    agent.emit(...turnOf("one"));
    await session.flush();
    const { toolCallId } = itemsIn(world)[1].content;
    expect(await session.keptOutput(toolCallId)).toMatchObject({ kind: "ready" });
    agent.emit(...turnOf("two"));
    expect(await session.keptOutput(toolCallId)).toEqual({ kind: "unknown" });
  });

  it("replaces its item if the agent promises unique ids", async () => {
    const world = createWorld();
    const { agent, session } = await world.share({}, createAgent({ hasUniqueIds: true }));
    agent.emit(start, reply("a", "Old"), end, start, reply("a", "New"), end);
    await session.flush();
    expect(world.records().flatMap(({ update }) => update.messageId ?? [])).toEqual(["a", "a"]);
  });
});

it("records an object as output, masked, and a stop reason that it does not know", async () => {
  const world = createWorld();
  const agent = createAgent();
  const output = { stdout: "A=1\nDB_PASSWORD=tangerinequilt", env: [{ apiKey: "quartz7zebra9" }] };
  const events = [start, call("env"), result(output), { ...end, stopReason: "max_steps" }];
  agent.emit(...events);
  const session = await world.open(agent, { privacy: { shellOutput: true } });
  await session.share();
  agent.emit(...events);
  await session.flush();
  const sent = JSON.stringify(world.records().map(({ update }) => update));
  expect(sent.match(/A=1/g)).toHaveLength(2);
  expect(sent).not.toMatch(/tangerine|quartz/);
  expect(world.records().at(-1).update).toMatchObject({ state: "idle", stopReason: "end_turn" });
});

it("writes any value as text", () => {
  const value = { n: 1n, at: new Date(0), rows: [{ a: 1, b: null }, []], text: "x\ny" };
  Object.assign(value, { file: Buffer.alloc(3), map: new Map([["k", "v"]]), self: value });
  expect(asText(value).split("\n")).toEqual([
    ...["n: 1", "at: 1970-01-01T00:00:00.000Z", "rows:", "  - a: 1", "    b: null", "  - []"],
    ...["text: |", "  x", "  y", "file: [3 bytes]", "map:", "  k: v"],
    "self: [Deeper levels left out]",
  ]);
});
