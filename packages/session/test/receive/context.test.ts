import { expect, it } from "vitest";
import { createWorld, end, said, start } from "../world.ts";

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
