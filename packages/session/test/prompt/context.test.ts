import { expect, it } from "vitest";
import { listThreads, openListedThread, readThread } from "../../src/index.ts";
import { createAgent, createWorld, end, said, start } from "../world.ts";

/** Resolves to the context once it has the text. Asking takes nothing until a turn runs. */
const offered = (agent, text) =>
  expect.poll(async () => (await agent.ask()).context).toContain(text);

it("gives a teammate's activity once, across a failed turn, a reconnect in mid-snapshot and a restart", async () => {
  const world = createWorld({ processes: true });
  const { agent, session, url } = await world.share();
  const bo = world.emulator.teammate("bo");
  const message = bo.send(url, "Try basil");
  bo.finish(url);
  await offered(agent, "Try basil");
  expect(await agent.ask(false)).toMatchObject({ kind: "release", context: undefined });
  expect(world.records().filter(({ user }) => user === "ada")).toEqual([]);

  await agent.ask();
  agent.emit(start, said("never read"), { ...end, stopReason: "error", error: "spawn ENOENT" });
  expect(await agent.prompt("one")).toContain("Try basil");

  // Half a snapshot must not read as if the rest had been removed.
  world.ada.dropNextSnapshot({ afterItems: 0 });
  world.ada.interruptWatches();
  const watches = () => world.ada.invocations().filter(({ argv }) => argv.includes("watch"));
  await expect.poll(watches).toHaveLength(2);
  await expect
    .poll(() => world.running().filter(({ pid }) => pid === watches()[1].pid))
    .toEqual([]);
  expect((await agent.ask()).context).toBeUndefined();
  bo.comment(url, { text: "Which bed?", quote: "re one" });
  await offered(agent, "Which bed?");
  expect(await agent.prompt("two")).not.toContain("Try basil");

  await session.close();
  bo.edit(url, message, "Try thyme");
  const again = await world.open(agent);
  const context = await agent.prompt("three");
  expect(context).toMatch(/Correction, in place of "Try basil"[^]*> Try thyme/);
  expect(context).not.toContain("Which bed?");
  expect(await agent.prompt("four")).toBeUndefined();

  await again.close();
  expect(world.running()).toEqual([]);
});

it("shows presence, and runs the unfiltered watch only while someone looks", async () => {
  const world = createWorld();
  const { agent, session, url } = await world.share();
  const watches = () => world.running().filter(({ argv }) => argv.includes("watch"));
  const bo = await world.join("bo", url);
  await expect.poll(() => session.state.people).toEqual(["Bo"]);
  await expect.poll(() => bo.session.state.people).toEqual(["Ada"]);
  expect(watches()).toHaveLength(1);
  expect(watches()[0].argv.join(" ")).toMatch(new RegExp(`--owner-pid[ =]${process.pid}`));

  let seen;
  const stop = session.watch((view) => (seen = view));
  await agent.prompt("mine");
  await session.flush();
  world.emulator.teammate("bo").createChild(url, "Scout");
  await expect.poll(() => seen?.children).toMatchObject([{ name: "Scout" }]);
  expect(seen.items().map(({ content }) => content.text)).toEqual(
    expect.arrayContaining(["mine", "re mine"]),
  );
  expect(watches()).toHaveLength(2);

  stop();
  await expect.poll(watches).toHaveLength(1);
  await session.pause();
  expect(world.running()).toEqual([]);
});

it("lists what the next prompt will carry, and leaves out what the user strikes", async () => {
  const world = createWorld();
  const { agent, session, url } = await world.share();
  const bo = world.emulator.teammate("bo");
  bo.send(url, "Keep this");
  bo.reply(url, "Strike this");
  bo.finish(url);
  const texts = () => session.upcoming().items.map(({ text }) => text);
  await expect.poll(texts).toEqual(["Keep this", "Strike this"]);

  await session.leaveOut(session.upcoming().items[1].id);
  expect(texts()).toEqual(["Keep this"]);
  expect(await agent.prompt("one")).not.toContain("Strike this");
  expect(session.upcoming()).toEqual({ items: [], leftOut: 0 });
});

it("gives a thread to an unshared chat once, and never records that chat", async () => {
  const world = createWorld();
  const { agent: first, session: shared, url } = await world.share();
  await first.prompt("About basil");
  await shared.flush();
  const view = await readThread(`<${url}>`, world.optionsOf("bo"));
  expect(() => shared.consult(view, url)).toThrow(/not private/);

  const agent = createAgent();
  const session = await world.open(agent, {
    ...world.optionsOf("bo"),
    shareNewChats: async () => ({}),
  });
  session.consult(view, url);
  expect(await agent.prompt("Summarize")).toMatch(/is not part of it[^]*> About basil/);
  expect(await agent.prompt("More")).toBeUndefined();
  await session.preview();
  expect(world.emulator.threads()).toHaveLength(1);
});

it("posts exactly what it previews, to a thread whose chat is not open", async () => {
  const world = createWorld();
  const { session, url } = await world.share();
  const device = world.optionsOf("ada");
  const [{ id }] = await listThreads(device);
  await expect(openListedThread(id, device)).rejects.toThrow("That chat is open");
  await session.close();

  const listed = await openListedThread(id, device);
  const note = `My key is gh${"p"}_${"a1B2c3D4e".repeat(4)}`;
  const preview = await listed.previewPost(note);
  await listed.post(note);
  await listed.flush();
  await listed.unshare();
  await listed.close();
  expect(preview).toEqual({
    text: expect.stringContaining("[masked"),
    masked: [expect.any(String)],
  });
  expect(await world.seenBy("ada", url)).toEqual([preview.text]);
  expect(await listThreads(device)).toMatchObject([{ status: "ended" }]);
});
