import { describe, expect, it } from "vitest";
import { createAgent, createWorld, end, reply, said, start, turn } from "../world.ts";

async function inMidTurn(settings) {
  const world = createWorld(settings);
  const { agent, session, url } = await world.share();
  agent.emit(start, said("q"));
  await session.flush();
  return { world, agent, session, url, bo: world.emulator.teammate("bo") };
}

const ours = (world) =>
  world
    .records()
    .filter(({ user }) => user === "ada")
    .map(({ turnSequence, disposition }) => `${disposition}@${turnSequence}`);

describe("a takeover", () => {
  it("stops the turn and its follow-up, names the teammate, and fences late output", async () => {
    const { world, agent, session, url, bo } = await inMidTurn({ processes: true });
    bo.send(url, "My turn");
    await expect.poll(() => session.state).toMatchObject({ takeover: { by: "Bo" }, working: "Bo" });
    expect(agent.stops).toBe(1);

    agent.emit(reply("late"), end, { ...start, origin: "follow_up" });
    expect(agent.stops).toBe(2);
    agent.emit(end);
    await session.flush();
    expect(ours(world)).toEqual(["recorded@1", "recorded@1", "fenced@1", "fenced@1"]);
    expect(session.state.working).toBe("Bo");

    await session.close();
    expect(world.running()).toEqual([]);
  });

  it("is noticed by its receipt alone, while a fence for an old turn stops nothing", async () => {
    const { world, agent, session, url, bo } = await inMidTurn({ processes: true });
    world.ada.interruptWatches({ code: "failed", retryable: false });
    await expect.poll(() => session.state.kind).toBe("stalled");
    bo.send(url, "My turn");
    agent.emit(reply("late"));
    await session.flush();
    expect(agent.stops).toBe(1);
    expect(session.state.takeover).toEqual({ by: null });

    agent.emit(reply("later"), end, start, said("again"));
    await session.flush();
    expect(ours(world).slice(-4)).toEqual(["fenced@1", "fenced@1", "recorded@6", "recorded@6"]);
    expect(agent.stops).toBe(1);
    expect(session.state.takeover).toBeNull();
    await session.close();
    expect(world.running()).toEqual([]);
  });

  it("goes on naming who took over, when someone else takes over from them", async () => {
    const { world, session, url, bo } = await inMidTurn();
    bo.send(url, "My turn");
    await expect.poll(() => session.state.takeover).toEqual({ by: "Bo" });
    world.emulator.teammate("cy").send(url, "No, mine");
    await expect.poll(() => session.state.working).toBe("Cy");
    expect(session.state.takeover).toEqual({ by: "Bo" });
  });

  it("is noticed in the snapshot after a reconnect", async () => {
    const { world, agent, session, url, bo } = await inMidTurn();
    world.ada.interruptWatches({ code: "failed", retryable: false });
    await expect.poll(() => session.state.kind).toBe("stalled");
    bo.send(url, "My turn");
    await session.retry();

    await expect.poll(() => agent.stops).toBe(1);
  });

  it.each(["superseded", "finished"])(
    "includes a Stop that Delta reports as %s",
    async (stopStatus) => {
      const { world, agent, url } = await inMidTurn();
      world.emulator.computer("bo", { stopStatus });
      await (await world.follow("bo", url)).stopTurn();
      await expect.poll(() => agent.stops).toBe(1);
    },
  );
});

it("posts during a teammate's turn without taking over, and can stop that turn", async () => {
  const world = createWorld();
  const { session, url } = await world.share();
  world.emulator.teammate("bo").send(url, "Working");
  await expect(session.post(" ")).rejects.toMatchObject({ problem: { code: "empty_message" } });
  await session.post("A question");
  await session.flush();
  expect(await world.seenBy("bo", url)).toEqual(["Working", "A question"]);
  await expect.poll(() => session.state.working).toBe("Bo");

  await session.stopTurn();
  await expect.poll(() => session.state.working).toBeNull();
});

it("holds a turn that was left unsent while a teammate's turn runs", async () => {
  const world = createWorld();
  const { agent, session, url } = await world.share();
  world.ada.failNextAppend({ error: { code: "failed", retryable: false } });
  agent.emit(...turn("delayed", "answer"));
  await expect(session.flush()).rejects.toThrow();
  await session.close();

  const bo = world.emulator.teammate("bo");
  bo.send(url, "Working");
  const again = await world.open(createAgent());
  await expect
    .poll(() => again.state)
    .toMatchObject({ problem: { code: "turn_held" }, working: "Bo" });
  expect(ours(world)).toEqual([]);

  bo.finish(url);
  await again.flush();
  expect(await world.seenBy("bo", url)).toEqual(["Working", "delayed", "answer"]);
});
