import { rmSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createBindings } from "../../src/device/bindings.ts";
import { canStartOver } from "../../src/problems.ts";
import { createAgent, createWorld, end, reply, said, start, turn } from "../world.ts";

const ofSubagent = (...events) =>
  events.map((event) => ({ type: "subagent", id: "a", name: "Task", event }));

async function expectLoss(session) {
  await expect
    .poll(() => session.state)
    .toMatchObject({ kind: "stalled", problem: { code: "state_lost" } });
  expect(canStartOver(session.state.problem)).toBe(true);
}

const remove = (directory) => rmSync(directory, { recursive: true, maxRetries: 5 });

// Windows does not let a database that is open be deleted.
const stores = process.platform === "win32" ? ["file"] : ["file", "sqlite"];

describe.for(stores)("a state folder deleted under a live chat, on the %s store", (store) => {
  it("leads to a new thread, which is locked and is found again after a restart", async () => {
    const world = createWorld({ store });
    const { agent, session } = await world.share();
    agent.emit(...turn("one", "1"));
    await session.flush();
    remove(world.stateDirectory);
    agent.emit(...turn("two", "2"));
    await expectLoss(session);
    await session.retry();
    await expectLoss(session);

    const { threadId } = await session.startOver();
    agent.emit(...turn("three", "3"));
    await session.flush();
    expect(world.emulator.threads()).toHaveLength(2);
    expect(world.outline(threadId).join(" ")).toMatch(/three@\d+ 3@\d+ idle@\d+$/);
    const bindings = createBindings(world.stateDirectory);
    expect(await bindings.borrow((await bindings.ids())[0])).toBeUndefined();

    await session.close();
    expect((await world.open(createAgent())).state.thread.id).toBe(threadId);
  });

  it.for([
    ["the subagent", ofSubagent(reply("more"))],
    ["the chat", [reply("more")]],
  ])("starts over with a subagent open, when %s notices", async ([, events]) => {
    const world = createWorld({ store });
    const { agent, session } = await world.share({ everything: true });
    agent.emit(start, ...ofSubagent(start, said("dig")));
    await session.flush();
    remove(world.stateDirectory);
    agent.emit(...events);
    await expectLoss(session);

    const { threadId } = await session.startOver();
    agent.emit(...ofSubagent(reply("dug"), end), end);
    await session.flush();
    expect(session.state.kind).toBe("live");
    const child = world.emulator.threads().find(({ parent }) => parent === threadId);
    expect(world.outline(child.reference).join(" ")).toContain("dug");
  });

  it("lets a joined chat and its subagent go on in the same thread", async () => {
    const world = createWorld({ store });
    const { url } = await world.share();
    const { agent, session } = await world.join("bob", url, { privacy: { toolOutput: true } });
    agent.emit(start, ...ofSubagent(start, said("dig")));
    await session.flush();
    remove(world.optionsOf("bob").stateDirectory);
    agent.emit(reply("more"));
    await expectLoss(session);

    await session.startOver();
    agent.emit(...ofSubagent(reply("dug"), end), end, ...turn("next", "done"));
    await session.flush();
    expect(session.state.kind).toBe("live");
    expect(world.outline().join(" ")).toContain("done");
  });
});
