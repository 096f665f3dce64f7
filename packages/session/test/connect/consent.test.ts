import { createDeltaCli } from "@delta-bridge/delta-cli";
import { describe, expect, it } from "vitest";
import { createAgent, createWorld, draft, end, reply, said, start, turn } from "../world.ts";

async function shared(fields, options) {
  const world = createWorld();
  const agent = createAgent(fields);
  const session = await world.open(agent);
  return { world, agent, session, ...(await session.share(options)) };
}

const sentText = (world) => JSON.stringify(world.records());

describe("pausing", () => {
  it("never sends what was said meanwhile, by a later update, title or export", async () => {
    const { world, agent, session } = await shared();
    agent.emit(start, said("q"), draft("a", "Before"));
    const pausing = session.pause();
    agent.emit(draft("a", "Before SECRET"), {
      type: "tool_call",
      id: "c",
      name: "Read",
      input: "SECRET",
    });
    await pausing;
    await session.resume();
    agent.emit(reply("a", "Before SECRET after"), {
      type: "tool_result",
      id: "c",
      output: "SECRET",
    });
    agent.emit(reply("later"), end);
    await session.pause();
    agent.emit(start, said("SECRET"));
    await session.resume();
    agent.emit({ type: "title", title: "SECRET" }, end);
    await session.share({ visibility: "organization", history: true });
    await session.flush();

    expect(world.outline()).toEqual(["running@1", "q@1", "Before@1", "idle@1", "later"]);
    expect(sentText(world)).not.toContain("SECRET");
  });

  it("keeps its meaning when it comes in the middle of a share", async () => {
    const world = createWorld();
    const agent = createAgent();
    const session = await world.open(agent);
    let pausing;
    const stop = session.subscribe(
      ({ step }) => step === "creating" && (stop(), (pausing = session.pause())),
    );
    await expect(session.share()).rejects.toThrow();
    await pausing;
    agent.emit(...turn("SECRET", "SECRET too"));

    await session.share();
    await session.flush();
    expect(sentText(world)).not.toContain("SECRET");
  });

  it("withholds a title that comes only after its turn has ended", async () => {
    const { world, agent, session } = await shared();
    await session.pause();
    agent.emit(...turn("SECRET", "answer"));
    await session.resume();
    agent.emit({ type: "title", title: "SECRET" });
    await session.flush();
    expect(world.records()).toEqual([]);
  });

  it("lasts through a restart", async () => {
    const { world, agent, session } = await shared();
    await session.pause();
    await session.close();
    const again = await world.open(agent);
    agent.emit(...turn("hello", "hi"));
    await again.flush();

    expect(again.state).toMatchObject({ kind: "paused", problem: null });
    expect(world.records()).toEqual([]);
  });

  it("wins over a resume that was asked for just before", async () => {
    const { session } = await shared();
    await session.pause();
    await Promise.all([session.resume(), session.pause()]);
    expect(session.state.kind).toBe("paused");
  });
});

describe("unsharing", () => {
  it("shuts out the organization, and sharing again uses the same thread", async () => {
    const { world, agent, session, url } = await shared({}, { visibility: "organization" });
    await session.unshare();
    agent.emit(...turn("SECRET", "SECRET too"));
    expect(session.state).toMatchObject({
      kind: "unshared",
      thread: { url, visibility: "private" },
    });
    await expect(world.seenBy("bo", url)).rejects.toMatchObject({ code: "not_visible" });
    await expect(session.resume()).rejects.toMatchObject({ problem: { code: "not_shared" } });

    expect((await session.share({ visibility: "organization" })).url).toBe(url);
    agent.emit(...turn("hello", "hi"));
    await session.flush();
    expect(await world.seenBy("bo", url)).toEqual(["hello", "hi"]);
  });
});

describe("a restart", () => {
  it("carries on in the same thread, without what was said while it was off", async () => {
    const { world, agent, session } = await shared();
    agent.emit(...turn("one", "1"));
    await session.close();
    agent.emit(...turn("SECRET", "SECRET too"), start, said("SECRET still"), draft("a", "SECRET"));

    const again = await world.open(agent);
    agent.emit(reply("a", "SECRET at last"), end, ...turn("two", "2"));
    await again.share();
    await again.flush();

    expect(world.emulator.threads()).toHaveLength(1);
    expect(world.outline().join(" ")).toBe("running@1 one@1 1@1 idle@1 running@5 two@5 2@5 idle@5");
  });

  it("finds a chat that got its id only after it was shared", async () => {
    const { world, agent, session, threadId } = await shared({ chatId: undefined });
    agent.emit(start, { type: "identity", chatId: "late", conversationId: "c1" }, end);
    await session.close();

    const again = await world.open(createAgent({ chatId: "late", conversationId: "c1" }));
    expect(again.state).toMatchObject({ kind: "live", thread: { id: threadId } });
  });

  it("does not take a chat of another vault for the shared one", async () => {
    const { world } = await shared();
    const other = await world.open(createAgent(), { scope: "another vault" });
    expect(other.state).toEqual({ kind: "unshared", thread: null });
  });

  it("sends nothing under another account", async () => {
    const { world, agent, session } = await shared({}, { visibility: "organization" });
    await session.close();
    const delta = createDeltaCli(world.emulator.computer("bo", { name: "ada" }).inProcess);
    const again = await world.open(agent, { delta });
    agent.emit(...turn("hello", "hi"));

    await expect(again.flush()).rejects.toThrow("connected by ada, but Delta is signed in as bo");
    expect(world.records()).toEqual([]);
  });
});

it("pauses when the chat turns out to continue another conversation", async () => {
  const { world, agent, session } = await shared({ conversationId: "ours" });
  agent.emit({ ...start, conversationId: "theirs" }, said("SECRET"), end);
  await session.flush();

  expect(session.state).toMatchObject({ kind: "paused", problem: { code: "other_conversation" } });
  expect(world.records()).toEqual([]);
});
