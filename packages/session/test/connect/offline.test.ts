import { existsSync } from "node:fs";
import { join } from "node:path";
import { createVault } from "@delta-bridge/fixtures";
import { systemClock } from "@delta-bridge/outbox";
import { describe, expect, it } from "vitest";
import { createAgent, createWorld, quickClock as clock, reply, turn } from "../world.ts";

describe.each(["file", "sqlite"])("offline, with the %s store", (store) => {
  it("shares and records, never says uploaded, and lets the organization in once online", async () => {
    const world = createWorld({ store, clock, offline: true });
    const agent = createAgent();
    agent.emit(...turn("before", "earlier"));
    const session = await world.open(agent);
    const uploads = new Set();
    session.subscribe(({ upload }) => upload && uploads.add(upload));
    expect(await session.share({ visibility: "organization" })).toMatchObject({ url: null });
    agent.emit(...turn("offline", "still here"));
    await expect
      .poll(() => world.ada.invocations().filter(({ argv }) => argv.includes("append")).length)
      .toBeGreaterThan(1);
    await expect.poll(() => session.state).toMatchObject({ kind: "offline", unsent: 0 });
    expect([...uploads]).toEqual(["queued"]);

    world.ada.configure({ offline: false });
    await session.flush();
    expect(session.state).toMatchObject({ upload: "uploaded" });
    expect(await world.seenBy("bo", session.state.thread.url)).toEqual([
      "before",
      "earlier",
      "offline",
      "still here",
    ]);
  });

  async function inConflict(settings) {
    const world = createWorld({ store, clock, ...settings });
    const { agent, session, url } = await world.share();
    await expect(session.discardChanges()).rejects.toMatchObject({
      problem: { code: "no_conflict" },
    });
    world.ada.configure({ offline: true });
    await expect.poll(() => session.state.kind).toBe("offline");
    agent.emit(reply("said offline"));
    await expect.poll(() => session.state).toMatchObject({ unsent: 0, upload: "queued" });
    const bo = world.emulator.teammate("bo");
    bo.send(url, "meanwhile");
    bo.finish(url);

    world.ada.configure({ offline: false });
    await expect
      .poll(() => session.state)
      .toMatchObject({ kind: "stalled", problem: { code: "reload_required" } });
    expect(await agent.ask()).toMatchObject({ kind: "release" });
    agent.emit(reply("said in the conflict"));
    const goesOn = () =>
      expect.poll(() => world.seenBy("bo", url)).toEqual(["meanwhile", "said in the conflict"]);
    return { world, agent, session, url, goesOn };
  }

  it("keeps refused changes in a fork, and goes on in the same thread", async () => {
    const { world, session, goesOn } = await inConflict();
    const problems = new Set();
    session.subscribe(({ kind, problem }) => kind === "stalled" && problems.add(problem.code));
    const { threadId } = await session.forkAndRestore();
    await goesOn();
    expect(problems).not.toContain("sequence_gap");
    await expect.poll(() => session.state).toMatchObject({ kind: "live", upload: "uploaded" });
    expect(JSON.stringify(world.emulator.items(threadId))).toContain("said offline");
    expect((await session.share()).threadId).toBe(session.state.thread.id);
    expect(world.emulator.threads()).toHaveLength(2);
  });

  it("keeps a subagent in its one thread when the chat has to take a new id", async () => {
    const { world, agent, session, goesOn } = await inConflict();
    await session.share({ everything: true });
    const say = (text) =>
      agent.emit({ type: "subagent", id: "s", name: "Scout", files: "none", event: reply(text) });
    const children = () => world.emulator.threads().filter(({ parent }) => parent);
    say("before");
    await expect.poll(children).toHaveLength(1);
    await session.discardChanges();
    await goesOn();
    say("after");
    await session.flush();
    expect(children().map(({ reference }) => world.outline(reference))).toEqual([
      ["before", "after"],
    ]);
  });

  it("goes on after a discard that keeps its numbers", async () => {
    const { session, goesOn } = await inConflict({ discardedNumbers: "kept" });
    await session.discardChanges();
    await goesOn();
    await expect.poll(() => session.state.kind).toBe("live");
  });

  it("keeps the rest of a turn whose start was discarded, and lets its agent go on", async () => {
    const world = createWorld({ store, clock, discardedNumbers: "kept", holdUploads: true });
    const { agent, session, url } = await world.share();
    agent.emit({ type: "turn_start" }, reply("discarded"));
    await expect.poll(() => world.ada.pendingRecords(url)).toHaveLength(2);
    world.emulator.teammate("bo").send(url, "meanwhile");
    world.ada.configure({ holdUploads: false });
    agent.emit(reply("never taken"));
    await expect.poll(() => session.state.problem?.code).toBe("reload_required");

    await session.discardChanges();
    await expect.poll(() => world.seenBy("bo", url)).toEqual(["meanwhile", "never taken"]);
    expect(session.state.takeover).toBeNull();
  });

  it("fails a flush, instead of waiting for ever, once the watch has given up offline", async () => {
    const world = createWorld({ store, clock });
    const { agent, session } = await world.share();
    world.ada.configure({ offline: true });
    await expect.poll(() => session.state.kind).toBe("offline");
    agent.emit(reply("said offline"));
    await expect.poll(() => session.state).toMatchObject({ unsent: 0, upload: "queued" });
    world.ada.failNext("thread watch", { code: "access_denied" });
    await expect(session.flush()).rejects.toMatchObject({ problem: { code: "access_denied" } });
  });

  it("learns of a turn's upload from its last receipt, or else settles for a local one", async () => {
    const world = createWorld({ store });
    const { agent, session } = await world.share();
    await session.flush();
    const before = world.ada.invocations().length;
    const asked = () =>
      world.ada
        .invocations()
        .slice(before)
        .map(({ argv }) => (argv.includes("append") ? argv.at(-1) : argv[2]));
    agent.emit({ type: "turn_start" });
    await expect.poll(() => session.state).toMatchObject({ unsent: 0, upload: "queued" });
    agent.emit({ type: "turn_end" });
    await session.flush();
    expect(session.state.upload).toBe("uploaded");
    // The status that follows a turn is for the audience, which nothing announces.
    await expect.poll(asked).toEqual(["local", "server", "status"]);
    await expect.poll(() => world.running()).toHaveLength(1);

    const kinds = new Set();
    session.subscribe(({ kind }) => kinds.add(kind));
    world.ada.failNextAppend({ error: { code: "failed", retryable: true } });
    agent.emit(reply("again"));
    await session.flush();
    expect(asked().slice(3)).toEqual(["server", "local", "status"]);
    expect([...kinds]).toEqual(["live"]);
  });

  it("does not export a stored chat again after a discard", async () => {
    const world = createWorld({ store, clock });
    const agent = createAgent({ subscribe: undefined });
    agent.emit(...turn("q1", "a1"));
    const session = await world.open(agent);
    await session.share();
    await session.flush();
    world.ada.failNextAppend({ error: { code: "reload_required" } });
    world.ada.failNextAppend({ error: { code: "sequence_gap" } });
    agent.emit(...turn("q2", "a2"));
    await session.share().catch(() => undefined);
    await expect.poll(() => world.outline()).toHaveLength(4);
    await session.share();
    await session.flush();
    expect(world.outline()).toEqual(["q1", "a1", "q2", "a2"]);
  });

  it("asks Delta nothing more once closed in the middle of unsharing", async () => {
    const world = createWorld({ store, clock, offline: true });
    const session = await world.open(createAgent());
    await session.share();
    world.ada.breakNext("thread unshare", { kind: "hang", when: "before" });
    const unsharing = session.unshare();
    await expect.poll(() => world.running().map(({ argv }) => argv[2])).toEqual(["unshare"]);
    await Promise.allSettled([unsharing, session.close({ timeoutMs: 0 })]);
    const asked = world.ada.invocations().length;
    await systemClock.sleep(100);
    expect(world.ada.invocations()).toHaveLength(asked);
  });

  it("notices that it was resolved in the Delta app", async () => {
    const { world, session, url, goesOn } = await inConflict();
    world.emulator.teammate("ada").discardChanges(url);
    await goesOn();
    await expect.poll(() => session.state.kind).toBe("live");
  });

  it("keeps a joined agent working, and delivers its turns as history afterwards", async () => {
    const world = createWorld({ store, clock });
    const vault = await createVault(join(world.directory, "vault"), { git: true });
    const { url } = await world.share({ files: vault });
    const { agent, session } = await world.join("bo", url);
    world.emulator.computer("bo", { offline: true });
    await expect.poll(() => session.state.kind).toBe("offline");

    expect(await agent.ask()).toMatchObject({ kind: "release" });
    expect(existsSync(join(agent.directory, "Notes"))).toBe(true);
    agent.emit(...turn("offline", "still here"));
    await expect.poll(() => session.state.unsent).toBe(2);
    world.emulator.computer("bo", { offline: false });
    await session.flush();
    expect(world.outline()).toEqual(["offline", "still here"]);
  });

  it("shows a failed upload with its cause, and a retry starts it again", async () => {
    const world = createWorld({ store, clock, uploadFailure: { code: "organization_not_member" } });
    const session = await world.open(createAgent());
    await expect(session.share()).rejects.toThrow(/could not upload/);
    expect(session.state).toMatchObject({ kind: "stalled", upload: "failed" });

    world.ada.configure({ uploadFailure: null });
    await session.retry();
    await expect.poll(() => session.state).toMatchObject({ kind: "live", upload: "uploaded" });
  });
});
