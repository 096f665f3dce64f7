import { setImmediate } from "node:timers/promises";
import { expect, it } from "vitest";
import { createWorld, end, quickClock, said, start, turn } from "../world.ts";

it("runs no command once it is closed, though a stop was under way", async () => {
  const world = createWorld({ clock: quickClock });
  const { session } = await world.share();
  const stopping = session.unshare();
  world.ada.breakNext("thread unshare", { kind: "hang" });
  await setImmediate();
  await Promise.allSettled([stopping, session.close()]);
  await expect.poll(() => world.running()).toEqual([]);
});

it("sends nothing new to the old audience while a stop is pending", async () => {
  const world = createWorld({ clock: quickClock });
  const { agent, session } = await world.share();
  world.ada.configure({ offline: true });
  await session.unshare();
  await session.share({ visibility: "private" });
  agent.emit(...turn("for me", "only"));
  const runsOf = (command) => world.ada.invocations().filter(({ argv }) => argv.includes(command));
  const before = runsOf("unshare").length;
  await expect.poll(() => runsOf("unshare").length).toBeGreaterThan(before + 5);
  expect(runsOf("append")).toEqual([]);

  world.ada.configure({ offline: false });
  await session.flush();
  expect(world.emulator.threads()[0].visibility).toBe("private");
  expect(world.outline()).toEqual(expect.arrayContaining([expect.stringContaining("for me")]));
});

it("ends an old turn although a newer one began and was never sent", async () => {
  const world = createWorld();
  const { agent, session } = await world.share();
  agent.emit(start, said("old"));
  await session.flush();
  world.ada.failNext("thread stop", { code: "failed", retryable: true });
  world.ada.failNext("thread stop", { code: "failed", retryable: true });
  await session.unshare();
  await session.share();
  world.ada.failNextAppend({ error: { code: "failed", retryable: false } });
  agent.emit(start, said("new"));
  await expect.poll(() => session.state.kind).toBe("stalled");
  await session.unshare();
  await session.flush();
  expect(world.emulator.threads()[0].runningTurn).toBeNull();
});

it("sends no stop into a turn that a teammate took during an outage", async () => {
  const world = createWorld({ clock: quickClock });
  const { agent, session, url } = await world.share();
  agent.emit(start);
  await session.flush();
  world.ada.configure({ offline: true });
  world.emulator.teammate("bo").send(url, "Mine now");
  await session.unshare();
  world.ada.configure({ offline: false });
  await session.flush();
  expect(world.ada.invocations().filter(({ argv }) => argv.includes("stop"))).toEqual([]);
});

it.each([
  ["kept", []],
  ["freed", []],
  ["freed", [said("later")]],
])(
  "ends a turn whose end was discarded, with its numbers %s and %j unsent",
  async (discardedNumbers, unsent) => {
    const world = createWorld({ clock: quickClock, discardedNumbers });
    const { agent, session, url } = await world.share();
    agent.emit(start, said("question"));
    await session.flush();
    world.ada.configure({ offline: true });
    await expect.poll(() => session.state.kind).toBe("offline");
    agent.emit(end);
    await expect.poll(() => world.ada.pendingRecords(url)).toHaveLength(1);
    world.emulator.teammate("bo").comment(url, { text: "Meanwhile" });
    world.ada.configure({ offline: false });
    await expect.poll(() => session.state.problem?.code).toBe("reload_required");
    agent.emit(...unsent);

    await session.discardChanges();
    await expect.poll(() => world.emulator.threads()[0].runningTurn).toBeNull();
  },
);

it("does not tell the agent its own words when the search for them fails", async () => {
  const world = createWorld({ clock: quickClock });
  const { agent, session, url } = await world.share();
  await agent.prompt("my own words");
  await session.flush();
  await session.unshare();
  await session.close();

  const { delta } = world.optionsOf("ada");
  let isBroken = true;
  const watch = (thread, options) => {
    if (isBroken && !options.participate) throw new Error("No snapshot");
    return delta.watch(thread, options);
  };
  const reopened = await world.open(agent, { delta: { ...delta, watch } });
  await reopened.share({ visibility: "organization" });
  world.emulator.teammate("bo").comment(url, { text: "News" });
  expect((await agent.ask()).context).toBeUndefined();

  isBroken = false;
  await expect.poll(() => reopened.upcoming().items.at(-1)?.text).toBe("News");
  expect((await agent.ask()).context).not.toContain("own words");
});

it("ends a turn whose end is discarded after a stop", async () => {
  const world = createWorld({ clock: quickClock });
  const { agent, session, url } = await world.share();
  agent.emit(start, said("question"));
  await session.flush();
  world.ada.configure({ offline: true });
  await expect.poll(() => session.state.kind).toBe("offline");
  agent.emit(end);
  await expect.poll(() => world.ada.pendingRecords(url)).toHaveLength(1);
  await session.unshare();
  world.emulator.teammate("bo").comment(url, { text: "Meanwhile" });
  world.ada.configure({ offline: false });
  await expect.poll(() => session.state.problem?.code).toBe("reload_required");

  await session.discardChanges();
  await session.flush();
  expect(world.emulator.threads()[0].runningTurn).toBeNull();
});

it("stops a turn again if the first try only seemed to work", async () => {
  const world = createWorld({ clock: quickClock });
  const { agent, session } = await world.share();
  agent.emit(start);
  await session.flush();
  world.ada.breakNext("thread stop", { kind: "garbage", when: "before" });
  await session.unshare();
  await session.flush();
  expect(world.emulator.threads()[0].runningTurn).toBeNull();
});

it.each([
  ["reported", { problem: { code: "reload_required" } }],
  ["unreported", { thread: { pending: { stop: false } } }],
])(
  "does not try for ever to stop a turn that Delta refused, with uploads %s",
  async (laterUploads, state) => {
    const world = createWorld({ clock: quickClock, laterUploads });
    const { agent, session, url } = await world.share();
    world.ada.configure({ holdUploads: true });
    agent.emit(start);
    await expect.poll(() => world.ada.pendingRecords(url)).toHaveLength(1);
    world.emulator.teammate("bo").comment(url, { text: "Meanwhile" });
    world.ada.configure({ holdUploads: false });
    await session.unshare();
    await expect.poll(() => session.state).toMatchObject(state);
  },
);
