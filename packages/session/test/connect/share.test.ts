import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createDeltaCli } from "@delta-bridge/delta-cli";
import { describe, expect, it } from "vitest";
import { createAgent, createWorld, draft, end, reply, said, start, turn } from "../world.ts";

describe("sharing", () => {
  it("does nothing at all until the user shares", async () => {
    const world = createWorld();
    const agent = createAgent();
    const session = await world.open(agent);
    agent.emit(...turn("hello", "hi"));
    await session.close();

    expect(session.state).toEqual({ kind: "unshared", thread: null });
    expect(world.ada.invocations()).toEqual([]);
    expect(existsSync(world.stateDirectory)).toBe(false);
    expect(agent.listeners.size).toBe(0);
  });

  it("is private by default, and open to the organization on request", async () => {
    const world = createWorld();
    const agent = createAgent({ title: "Garden" });
    agent.emit(...turn("hello", "hi"));
    const session = await world.open(agent);

    const first = await session.share();
    await session.flush();
    expect(first).toMatchObject({ visibility: "private", exported: 2 });
    await expect(world.seenBy("bo", first.url)).rejects.toMatchObject({ code: "not_visible" });

    const second = await session.share({ visibility: "organization" });
    expect(second).toEqual({ ...first, visibility: "organization", exported: 0 });
    expect(await world.seenBy("bo", first.url)).toEqual(["hello", "hi"]);
    expect(world.emulator.threads()).toMatchObject([{ title: "Garden" }]);
    expect(world.records().map(({ producerName }) => producerName)).toEqual(
      Array(3).fill("Test Agent"),
    );
  });

  it("gives a result for each invited address", async () => {
    const world = createWorld();
    const session = await world.open(createAgent());
    const { url, invitations } = await session.share({ invite: ["bo@example.com", "nonsense"] });

    expect(invitations).toEqual([
      { email: "bo@example.com", status: "invited" },
      { email: "nonsense", status: "failed", message: expect.any(String) },
    ]);
    expect(session.state.thread).toMatchObject({
      visibility: "private",
      invited: ["bo@example.com"],
    });
    expect(await world.seenBy("bo", url)).toEqual([]);
    await expect(world.seenBy("cy", url)).rejects.toMatchObject({ code: "not_visible" });
  });

  it("polls for a link that arrives late", async () => {
    const world = createWorld({ holdUploads: true });
    const session = await world.open(createAgent());
    const sharing = session.share();
    const polls = () => world.ada.invocations().filter(({ argv }) => argv.includes("status"));
    await expect.poll(() => polls().length).toBeGreaterThan(1);
    await expect.poll(() => session.state).toEqual({ kind: "connecting", step: "link" });

    world.ada.configure({ holdUploads: false });
    expect((await sharing).url).toMatch(/^https:\/\/delta\.dev\/join\//);
  });

  it("exports a long history whole and in order", async () => {
    const world = createWorld();
    const agent = createAgent();
    const texts = Array.from({ length: 1500 }, (_, n) => [`q${n}`, `a${n}`]);
    for (const [prompt, answer] of texts) agent.emit(...turn(prompt, answer));
    const session = await world.open(agent);
    await session.share();
    await session.flush();

    expect(world.outline()).toEqual(texts.flat());
  });

  it("has no gap or overlap when the agent talks through every step", async () => {
    const world = createWorld();
    const agent = createAgent();
    agent.emit(...turn("old", "older"), start, said("now"), draft("a", "Hal"));
    const session = await world.open(agent);
    const steps = [];
    session.subscribe(({ step }) => {
      if (step && steps.push(step)) agent.emit(reply("a", "Half"), reply(step));
    });
    const { url } = await session.share();
    agent.emit(end);
    await session.flush();

    expect(steps).toEqual(["checking", "creating", "history", "audience", "link"]);
    expect(await world.seenBy("ada", url)).toEqual(["old", "older", "now", "Half", ...steps]);
    expect(world.outline().slice(0, 4)).toEqual(["old", "older", "running@3", "now@3"]);
  });

  it("leaves out the past, its title and its unfinished message, when asked to", async () => {
    const world = createWorld();
    const agent = createAgent({ title: "old" });
    agent.emit(...turn("old", "older"), start, said("now"), draft("a", "Hal"));
    const session = await world.open(agent);
    await session.share({ history: false });
    agent.emit(reply("a", "Half"), { type: "title", title: "now" }, end, ...turn("new", "newer"));
    await session.flush();

    expect(world.outline()).toEqual(["running@1", "new@1", "newer@1", "idle@1"]);
  });

  it("carries on an export that broke off, and lets nobody in before it is whole", async () => {
    const world = createWorld();
    const agent = createAgent();
    const texts = Array.from({ length: 200 }, (_, n) => [`q${n}`, `a${n}`]);
    for (const [prompt, answer] of texts) agent.emit(...turn(prompt, answer));
    async function* broken(options) {
      for await (const entry of agent.history(options)) {
        if (entry.cursor === "150") throw new Error("the disk went away");
        yield entry;
      }
    }
    const first = await world.open({ ...agent, history: broken });
    await expect(first.share({ visibility: "organization" })).rejects.toThrow("The disk went away");
    agent.emit(...turn("meanwhile", "indeed"));
    expect(first.state.kind).toBe("unfinished");
    expect(world.emulator.threads()).toMatchObject([{ visibility: "private" }]);
    await first.close();

    const second = await world.open(agent);
    expect(second.state).toMatchObject({ kind: "unfinished", problem: { code: "interrupted" } });
    expect((await second.share()).exported).toBeLessThan(400);
    await second.flush();
    expect(world.outline()).toEqual([...texts.flat(), "meanwhile", "indeed"]);
  });

  it("can be cancelled, and records nothing then", async () => {
    const world = createWorld();
    const agent = createAgent();
    const session = await world.open(agent);
    const cancel = new AbortController();
    session.subscribe(({ step }) => step === "history" && cancel.abort());
    await expect(session.share({ signal: cancel.signal })).rejects.toMatchObject({
      problem: { code: "cancelled" },
    });
    agent.emit(...turn("hello", "hi"));
    await session.close();

    expect(world.records()).toEqual([]);
  });

  it.each([
    [{ signedOut: true }, /not signed in/, /delta auth login/],
    [{ organization: "none" }, /No Delta organization/, /Select an organization/],
    [{ contract: { min: 5, max: 7 } }, /contract/, /Update Delta\./],
    [{ contract: { min: 99, max: 99 } }, /contract/, /Update Delta Bridge/],
  ])("explains %j, and creates nothing", async (settings, cause, cure) => {
    const world = createWorld(settings);
    const session = await world.open(createAgent());
    const problem = { cause: expect.stringMatching(cause), cure: expect.stringMatching(cure) };
    await expect(session.share()).rejects.toMatchObject({ problem });
    expect(session.state).toMatchObject({ kind: "unshared", thread: null, problem });
    expect(world.emulator.threads()).toEqual([]);
  });

  it("keeps recording while Delta is missing, and delivers once it is back", async () => {
    const world = createWorld();
    const agent = createAgent();
    const first = await world.open(agent);
    await first.share();
    await first.close();

    const second = await world.open(agent, {
      delta: createDeltaCli({ path: join(world.directory, "no") }),
    });
    agent.emit(...turn("hello", "hi"));
    await expect(second.flush()).rejects.toThrow(/Install Delta/);
    expect(second.state).toMatchObject({ kind: "stalled", problem: { code: "not_found" } });
    expect(await second.close()).toEqual({ unsent: 4 });

    await (await world.open(agent)).flush();
    expect(await world.seenBy("ada", first.state.thread.url)).toEqual(["hello", "hi"]);
  });

  it("logs the reason of an error on the device", async () => {
    const world = createWorld();
    world.ada.failNext("thread create", { code: "failed", reason: "storage", retryable: false });
    const session = await world.open(createAgent());
    await expect(session.share()).rejects.toThrow();
    await session.close();

    const log = await readFile(join(world.stateDirectory, "log.jsonl"), "utf8");
    expect(JSON.parse(log)).toMatchObject({
      operation: "share",
      code: "failed",
      reason: "storage",
    });
  });
});
