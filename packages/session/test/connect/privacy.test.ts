import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createAgent, createWorld, end, reply, said, start, turn } from "../world.ts";

const secret = `gh${"p"}_${"a1B2c3D4e".repeat(4)}`;

describe("the preview", () => {
  it("is what sharing then sends, and itself sends and saves nothing", async () => {
    const world = createWorld();
    const agent = createAgent({ title: "Keys" });
    agent.emit(...turn(`Use ${secret}`, "Will do"), start, said("Still going"));
    const session = await world.open(agent);
    const options = { invite: ["bo@example.com"] };

    const preview = await session.preview(options);
    expect(preview.audience).toMatchObject({ visibility: "private", invited: ["bo@example.com"] });
    expect(preview.masked).toEqual([{ kind: expect.any(String), count: 1 }]);
    expect(preview.notices.join(" ")).toMatch(
      /private thread is uploaded.*Unsharing deletes nothing/,
    );
    expect(world.emulator.threads()).toEqual([]);
    expect(existsSync(world.stateDirectory)).toBe(false);

    await session.share(options);
    await session.flush();
    expect(preview.entries.map(({ update }) => update)).toEqual(
      world.records().map(({ update }) => update),
    );
    expect(preview.entries).toHaveLength(5);
    expect((await session.preview()).entries).toEqual([]);
  });

  it("says when an organization reaches nobody", async () => {
    const session = await createWorld({ organization: "personal" }).open(createAgent());
    const { notices } = await session.preview({ visibility: "organization" });
    expect(notices[0]).toMatch(/no other members/);
  });
});

describe("automatic recording", () => {
  const shareNewChats = async () => ({ visibility: "organization" });

  it("shares a new chat from its first prompt", async () => {
    const world = createWorld();
    const agent = createAgent();
    const session = await world.open(agent, { shareNewChats });
    expect(world.ada.invocations()).toEqual([]);

    agent.emit(start, said("hello"));
    await expect.poll(() => session.state.kind).toBe("live");
    agent.emit(reply("hi"), end);
    await session.flush();
    expect(await world.seenBy("bo", session.state.thread.url)).toEqual(["hello", "hi"]);
  });

  it("never converts a chat that is resumed", async () => {
    const world = createWorld();
    const withPast = createAgent();
    withPast.emit(...turn("old", "older"));
    let asked = 0;
    for (const agent of [withPast, createAgent({ conversationId: "earlier" })]) {
      const session = await world.open(agent, { shareNewChats: async () => (asked++, {}) });
      agent.emit(...turn("hello", "hi"));
      await session.preview();
    }
    expect(asked).toBe(0);
    expect(world.emulator.threads()).toEqual([]);
  });

  it("says why it could not start", async () => {
    const agent = createAgent();
    const session = await createWorld({ signedOut: true }).open(agent, { shareNewChats });
    agent.emit(start);
    await expect
      .poll(() => session.state)
      .toMatchObject({ kind: "unshared", problem: { code: "authentication_required" } });
  });
});
