import { cp, mkdir, readdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createDeltaCli } from "@delta-bridge/delta-cli";
import { createVault } from "@delta-bridge/fixtures";
import { systemDisk } from "@delta-bridge/outbox";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { FRESH_FOR_MS } from "../../src/deliver/patience.ts";
import { automaticRecording, listThreads, openSession } from "../../src/index.ts";
import { createAgent, createWorld, quickClock, reply, said, turn } from "../world.ts";

const folderOf = async ({ stateDirectory }) =>
  join(stateDirectory, "threads", (await readdir(join(stateDirectory, "threads")))[0]);

describe("a fresh thread", () => {
  const errors = ["disconnected", "not_visible", "invalid_reference"];
  it.each([
    ...errors.map((error) => [error, undefined]),
    ...["worktree attach", "worktree mount", "thread share", "thread append"].map((only) => [
      "not_visible",
      [only],
    ]),
  ])("is waited for while it answers %s to %j", async (error, only) => {
    const slowThreads = {
      commands: only ? 2 : 8,
      error,
      retryable: error === "disconnected",
      only,
    };
    const world = createWorld({ clock: quickClock, slowThreads });
    const vault = await createVault(join(world.directory, "vault"), { git: true });
    const agent = createAgent();
    const session = await world.open(agent);
    const kinds = new Set();
    session.subscribe(({ kind }) => kinds.add(kind));
    await session.share({ visibility: "organization", files: vault });
    agent.emit(...turn("hello", "hi"));
    await session.flush();

    expect(kinds).not.toContain("stalled");
    expect(session.state.files).toMatchObject({ kind: "syncing", held: [] });
    expect(await world.seenBy("bo", session.state.thread.url)).toEqual(["hello", "hi"]);
  });

  it("is waited for only so long", async () => {
    let ahead = 0;
    const world = createWorld({ clock: { ...quickClock, now: () => Date.now() + ahead } });
    const { agent, session } = await world.share();
    ahead = FRESH_FOR_MS;
    world.ada.failNextAppend({ error: { code: "not_visible", retryable: false } });
    agent.emit(reply("late"));
    await expect
      .poll(() => session.state)
      .toMatchObject({ kind: "stalled", problem: { code: "not_visible" } });
  });

  it("uploads after a failure that Delta does not call final, for an account without a login", async () => {
    const uploadFailure = { code: "failed" };
    const world = createWorld({ clock: quickClock, uploadFailure, accountLogin: "omitted" });
    const session = await world.open(createAgent());
    await session.share();
    await expect.poll(() => session.state).toMatchObject({ kind: "offline", upload: "failed" });
    world.ada.configure({ uploadFailure: null });
    await expect.poll(() => session.state).toMatchObject({ kind: "live", upload: "uploaded" });
  });
});

it("records again at the next prompt after signing out and in", async () => {
  const world = createWorld();
  const { agent, session, url } = await world.share();
  world.ada.configure({ signedOut: true });
  agent.emit(...turn("one", "1"));
  await expect.poll(() => session.state.kind).toBe("stalled");
  await expect.poll(() => world.running()).toEqual([]);

  world.ada.configure({ signedOut: false });
  agent.emit(...turn("two", "2"));
  await expect.poll(() => world.seenBy("bo", url)).toEqual(["one", "1", "two", "2"]);
  await expect.poll(() => session.state.kind).toBe("live");
});

it.each(["append", "createThread"])(
  "records again although a call of %s from before the sign-in fails after the prompt",
  async (late) => {
    const world = createWorld();
    const delta = world.cli("ada");
    const failed = new Set();
    const heard = Promise.withResolvers();
    const noting =
      (name) =>
      (...args) =>
        delta[name](...args).catch(async (error) => {
          failed.add(name);
          if (name === late) await heard.promise;
          throw error;
        });
    const agent = createAgent();
    const slow = { ...delta, append: noting("append"), createThread: noting("createThread") };
    const session = await world.open(agent, { delta: slow });
    onTestFinished(heard.resolve);
    const { url } = await session.share({ visibility: "organization" });
    await session.flush();
    world.ada.configure({ signedOut: true });
    await session.retry();
    await expect.poll(() => session.state.upload).toBe("failed");
    agent.emit(...turn("one", "1"));
    await expect.poll(() => [failed.size, session.state.unsent]).toEqual([2, 4]);

    world.ada.configure({ signedOut: false });
    agent.emit(...turn("two", "2"));
    await expect.poll(() => session.state.unsent).toBeGreaterThan(4);
    heard.resolve();
    await expect.poll(() => world.seenBy("bo", url)).toEqual(["one", "1", "two", "2"]);
    await expect.poll(() => session.state.kind).toBe("live");
  },
);

describe("a chat that opens while its thread is locked", () => {
  async function locked() {
    const world = createWorld({ clock: quickClock });
    const { agent, session } = await world.share();
    await session.close();
    const claim = join(await folderOf(world), "lock", `${process.ppid}-${crypto.randomUUID()}`);
    await writeFile(claim, "");
    const waiting = await world.open(agent);
    expect(waiting.state.problem.code).toBe("locked");
    agent.emit(...turn("meanwhile", "yes"));
    return { world, agent, waiting, unlock: () => rename(claim, join(world.directory, "claim")) };
  }

  it("records its turns once the lock is free, as history", async () => {
    const { world, waiting, unlock } = await locked();
    await unlock();
    await expect.poll(() => world.outline()).toEqual(["meanwhile", "yes"]);
    expect(waiting.state.kind).toBe("live");
  });

  it("leaves a marker for them if it closes first", async () => {
    const { world, agent, waiting, unlock } = await locked();
    await waiting.close();
    await unlock();
    await (await world.open(agent)).flush();
    expect(world.outline()).toEqual([expect.stringContaining("may be missing")]);
  });

  it("records nothing that is said while a pause waits for the lock", async () => {
    const { world, agent, waiting, unlock } = await locked();
    const pausing = waiting.pause();
    const talking = setInterval(() => agent.emit(reply("unsaid")));
    await unlock();
    await pausing.finally(() => clearInterval(talking));
    await waiting.resume();
    agent.emit(reply("resumed"));
    await waiting.flush();
    expect(world.outline()).toEqual(["resumed"]);
  });

  it("forgets them if the user tries to pause", async () => {
    const { world, waiting, unlock } = await locked();
    await expect(waiting.pause()).rejects.toThrow("in use");
    await unlock();
    await expect.poll(() => waiting.state.kind).toBe("live");
    await waiting.flush();
    expect(world.outline()).toEqual([]);
  });
});

describe("what a failing disk lost", () => {
  const marker = expect.stringContaining("may be missing");

  it.each([
    ["leaves a marker across a close", false, [marker]],
    ["is nothing if it came back in time", true, ["at risk"]],
  ])("%s", async (_, isCured, expected) => {
    const world = createWorld();
    const agent = createAgent();
    const session = await openSession({ agent, ...world.optionsOf("ada") });
    await session.share();
    await session.flush();
    using write = vi.spyOn(systemDisk, "writeAndSync");
    write.mockRejectedValue(Object.assign(new Error("ENOSPC"), { code: "ENOSPC" }));
    agent.emit(reply("at risk"));
    await expect.poll(() => session.state.kind).toBe("stalled");
    if (isCured) write.mockRestore();
    await session.close({ timeoutMs: 0 }).catch(() => undefined);
    write.mockRestore();

    for (let run = 0; run < 2; run++) {
      const reopened = await world.open(agent);
      await reopened.flush();
      await reopened.close();
    }
    expect(world.outline()).toEqual(expected);
  });

  it("leaves a marker in the parent of a subagent that could never be saved", async () => {
    const world = createWorld();
    const { agent, session } = await world.share();
    await writeFile(join(await folderOf(world), "children"), "In the way");
    agent.emit({ type: "subagent", id: "s", name: "Scout", event: { type: "turn_start" } });
    await session.close({ timeoutMs: 0 });
    await rename(join(await folderOf(world), "children"), join(world.directory, "aside"));
    await (await world.open(agent)).flush();
    expect(world.outline()).toEqual([marker]);
  });
});

it("keeps a vault's threads and choices when it is renamed, and gives a copy none", async () => {
  const world = createWorld();
  const [old, renamed, copy] = ["Old", "Renamed", "Copy"].map((name) =>
    join(world.directory, name),
  );
  const device = world.optionsOf("ada");
  const automatic = (scope) => automaticRecording({ ...device, scope, directory: scope });
  await createVault(old);
  const first = await world.open(createAgent(), { scope: old });
  const { threadId } = await first.share();
  await first.close();
  await automatic(old).setMode("private");

  await cp(old, copy, { recursive: true });
  await rename(old, renamed);
  const findIn = async (scope) => {
    const session = await world.open(createAgent(), { scope });
    const listed = await listThreads({ ...device, scope });
    return [session.state.thread?.id, listed.length, await automatic(scope).mode()];
  };
  expect(await findIn(copy)).toEqual([undefined, 0, "off"]);
  expect(await findIn(renamed)).toEqual([threadId, 1, "private"]);
  await mkdir(old);
  expect(await findIn(old)).toEqual([undefined, 0, "off"]);
});

it("runs few commands at once for 200 subagents, and the chat's own first", async () => {
  const world = createWorld();
  const { launch, ...computer } = world.ada.inProcess;
  let [running, most] = [0, 0];
  const delta = createDeltaCli({
    ...computer,
    launch(request) {
      const child = launch(request);
      if (request.args.includes("watch")) return child;
      most = Math.max(most, ++running);
      void child.exit.finally(() => running--);
      return child;
    },
  });
  const agent = createAgent();
  const session = await world.open(agent, { delta });
  await session.share();
  for (let id = 0; id < 200; id++)
    agent.emit({ type: "subagent", id: `${id}`, name: "Scout", files: "none", event: said("Go") });
  await expect.poll(() => world.emulator.threads().length).toBeGreaterThan(1);
  agent.emit(reply("mine"));
  await session.flush();

  expect(most).toBeLessThanOrEqual(8);
  expect(world.emulator.threads()).toHaveLength(201);
  const appends = world.ada.invocations().filter(({ argv }) => argv.includes("append"));
  const { id } = session.state.thread;
  expect(appends.findIndex(({ argv }) => argv.includes(id))).toBeLessThan(100);
});
