import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createVault } from "@delta-bridge/fixtures";
import { describe, expect, it } from "vitest";
import { deliverUnsent, listThreads, openListedThread } from "../../src/index.ts";
import { createAgent, createWorld, end, quickClock, reply, said, start, turn } from "../world.ts";

const threadOf = (world) => world.emulator.threads()[0];
const stopPending = (isPending) => ({ kind: "unshared", thread: { pending: { stop: isPending } } });
const inSubagent = (event) => ({ type: "subagent", id: "s", name: "Scout", event });

describe("stopping", () => {
  it("takes effect offline, shows as pending, and finishes by itself", async () => {
    const world = createWorld({ clock: quickClock });
    const { agent, session } = await world.share();
    world.ada.configure({ offline: true });
    const stopping = session.unshare();
    agent.emit(...turn("unsaid", "unheard"));
    await stopping;
    expect(session.state).toMatchObject(stopPending(true));
    expect(session.state.thread.visibility).toBe("organization");

    world.ada.configure({ offline: false });
    await expect.poll(() => session.state).toMatchObject(stopPending(false));
    expect([session.state.thread.visibility, threadOf(world).visibility]).toEqual([
      "private",
      "private",
    ]);
    expect(world.outline()).toEqual([]);
  });

  it("ends a turn whose end Delta took offline and then refused, without saying so", async () => {
    const world = createWorld({ clock: quickClock, laterUploads: "unreported" });
    const { agent, session, url } = await world.share();
    agent.emit(start);
    await expect.poll(() => threadOf(world).runningTurn).toBeTruthy();
    world.ada.configure({ offline: true });
    agent.emit(end);
    await expect.poll(() => world.ada.pendingRecords(url)).toHaveLength(1);
    world.emulator.teammate("bo").addOddity(url, "text-date");
    await session.unshare();

    world.ada.configure({ offline: false });
    await expect.poll(() => session.state).toMatchObject(stopPending(false));
    expect(threadOf(world).runningTurn).toBeFalsy();
  });

  it.each(["its chat", "deliverUnsent"])("is finished after a restart, by %s", async (by) => {
    const world = createWorld();
    const { agent, session } = await world.share();
    world.ada.configure({ signedOut: true });
    await session.unshare();
    expect(session.state.problem.code).toBe("authentication_required");
    await world.crash(session, { isNoticed: false });

    const device = world.optionsOf("ada");
    expect(await listThreads(device)).toMatchObject([{ thread: { pending: { stop: true } } }]);
    await (by === "its chat" ? (await world.open(agent)).flush() : deliverUnsent(device));
    expect(threadOf(world).visibility).toBe("private");
  });

  it.each(["file", "sqlite"])(
    "never sends what Delta had not taken, and ends open turns (%s)",
    async (store) => {
      const world = createWorld({ store });
      const { agent, session, url } = await world.share();
      agent.emit(start, said("taken"), inSubagent(start));
      await session.flush();
      world.ada.breakNext("thread append", { kind: "hang" });
      agent.emit(reply("on its way"));
      await expect
        .poll(() => world.running().some(({ argv }) => argv.includes("append")))
        .toBe(true);
      agent.emit(reply("waiting"));
      await session.unshare();

      expect(world.emulator.threads().map(({ runningTurn }) => runningTurn)).toEqual([null, null]);
      const [id] = await readdir(join(world.stateDirectory, "threads"));
      const kept = await readdir(join(world.stateDirectory, "threads", id));
      expect(kept.filter((name) => ["outbox", "children"].includes(name))).toEqual([]);

      await session.share({ visibility: "organization" });
      expect(await agent.prompt("again")).toBeUndefined();
      await session.flush();
      expect(await world.seenBy("bo", url)).toEqual(["taken", "again", "re again"]);
    },
  );

  it("does the same for a chat that is not open", async () => {
    const world = createWorld();
    const { agent, session } = await world.share();
    agent.emit(start, said("taken"));
    await session.flush();
    world.ada.configure({ signedOut: true });
    agent.emit(reply("kept"));
    await session.close({ timeoutMs: 0 });

    const device = world.optionsOf("ada");
    const listed = await openListedThread((await listThreads(device))[0].id, device);
    await listed.unshare();
    await listed.close();
    world.ada.configure({ signedOut: false });
    expect(await deliverUnsent(device)).toMatchObject([
      { status: "ended", unsent: 0, problem: null },
    ]);
    expect(JSON.stringify(world.outline())).not.toContain("kept");
    expect(threadOf(world)).toMatchObject({ visibility: "private", runningTurn: null });
  });

  it("does not stop a teammate's turn", async () => {
    const world = createWorld();
    const { agent, session, url } = await world.share();
    agent.emit(start);
    await session.flush();
    world.emulator.teammate("bo").send(url, "Mine now");
    await session.unshare();
    expect(threadOf(world).runningTurn).toMatchObject({ user: "bo" });
  });

  it("detaches the folder although Delta cannot list it, and until that works", async () => {
    const world = createWorld({ clock: quickClock });
    const vault = await createVault(join(world.directory, "vault"), { git: true });
    const { session } = await world.share({ files: vault });
    const { threadId } = threadOf(world);
    world.ada.configure({ worktreesUnavailable: true });
    world.ada.failNext("worktree detach", { code: "failed", retryable: false });
    await session.unshare();
    await session.flush();
    expect(threadOf(world).worktrees).toEqual([]);

    world.ada.configure({ worktreesUnavailable: false });
    await writeFile(join(vault, "Later.md"), "Later");
    await world.share({ files: vault }, createAgent({ chatId: "another" }));
    expect(Object.keys(world.emulator.files(threadId))).not.toContain("Later.md");
  });
});

it("removes what a failed join, a follower and a member that left have no more use for", async () => {
  const world = createWorld();
  const { url } = await world.share();
  const device = world.optionsOf("bo");
  const inState = (...path) => readdir(join(device.stateDirectory, ...path)).catch(() => []);
  const agent = createAgent({ startAfresh: () => Promise.reject(new Error("Busy")) });
  await expect(world.join("bo", url, { agent })).rejects.toThrow("Busy");
  const follower = await world.follow("bo", url);
  await follower.leave();
  await follower.close();
  const pointers = (await inState("chats")).filter((name) => name.endsWith(".json"));
  expect([await inState("threads"), await inState("workspaces"), pointers]).toEqual([[], [], []]);

  const member = await world.join("bo", url);
  await member.agent.prompt("Hello");
  await member.session.leave();
  await member.session.close();
  expect(await inState("threads", (await inState("threads"))[0])).toEqual(["binding.json", "lock"]);
  expect(await world.seenBy("ada", url)).toContain("Hello");
});
