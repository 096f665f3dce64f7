import { expect, it } from "vitest";
import { findThreads, openInDelta, referenceOf } from "../../src/index.ts";
import { createAgent, createWorld, turn } from "../world.ts";

async function shareChat(world, title, prompt) {
  const agent = createAgent({ chatId: title, title });
  agent.emit(...turn(prompt, "Noted"));
  const session = await world.open(agent);
  const { url } = await session.share({ visibility: "organization" });
  await session.flush();
  await session.close();
  return url;
}

const opened = (computer) =>
  computer.invocations().flatMap(({ argv }) => (argv.includes("open") ? [argv] : []));

it.for([
  { unscopedSearch: "titles", searchedThreads: "children-too" },
  { unscopedSearch: "then-messages", searchedThreads: "listed" },
])("finds titles first, then messages, and takes no term for an option: %o", async (settings) => {
  const world = createWorld(settings);
  const url = await shareChat(world, "Budget", "Pay for the heron hide with --limit 1");
  await shareChat(world, "Heron café", "Count at the north marsh");
  const bo = world.emulator.teammate("bo");
  bo.send(bo.createChild(url, "Heron rings"), "A heron");
  const delta = world.cli("ada");
  const titles = async (query) =>
    (await findThreads(query, { delta })).threads.map(({ title }) => title);

  expect(await titles("HERON")).toEqual(["Heron café", "Budget"]);
  expect(await titles("--limit 1")).toEqual(["Budget"]);
  expect(await titles("--json")).toEqual([]);
  expect(await titles("\u00a0cafe\u0301\0\n")).toEqual(["Heron café"]);
  expect(await titles("“north marsh”")).toEqual(["Heron café"]);
  expect(await titles('"marsh north"')).toEqual([]);
  expect(await titles("hide|")).toEqual(["Budget"]);
  expect(await titles("hide | marsh")).toHaveLength(2);
  expect(await titles(" ")).toHaveLength(2);
  expect(await findThreads("heron", { delta, limit: 1 })).toMatchObject({ isCut: true });
  await expect(titles("x".repeat(1001))).rejects.toThrow("at most 1000 characters");
});

it.for(["archived", "active"])("lists a teammate's %s thread by what joins it", async (filed) => {
  const world = createWorld();
  const url = await shareChat(world, "Survey", "Begin");
  world.emulator.computer("bo", { fetchedThreads: filed, foreignIds: "never" });
  await world.seenBy("bo", url);
  const { threads } = await findThreads("", { delta: world.cli("bo") });
  expect(threads).toMatchObject([{ isUploaded: true, isArchived: filed === "archived" }]);
  const { session } = await world.join("bo", threads[0].reference);
  expect(session.state.thread.url).toBe(url);
});

it.for(["none", "reported"])("opens and joins a subthread (links: %s)", async (childLinks) => {
  const world = createWorld({ childLinks });
  const url = await shareChat(world, "Survey", "Begin");
  const child = world.emulator.teammate("bo").createChild(url, "Tides");
  const delta = world.cli("ada");

  const { link, isParent } = await openInDelta(child, { delta, parent: url });
  expect([isParent, link === url]).toEqual([childLinks === "none", childLinks === "none"]);
  expect(opened(world.ada)).toEqual([["open", link]]);

  const { agent, session } = await world.join("ada", child);
  await agent.prompt("High water?");
  await session.flush();
  expect(await world.seenBy("bo", referenceOf(session.state.thread))).toContain("High water?");
  expect(await world.seenBy("bo", url)).not.toContain("High water?");
});

it("gives `delta open` nothing but a link of Delta's", async () => {
  const world = createWorld();
  const url = await shareChat(world, "Survey", "Begin");
  const child = world.emulator.teammate("bo").createChild(url, "Tides");
  const delta = world.cli("ada");
  await expect(openInDelta(child, { delta })).rejects.toThrow("no link");
  for (const text of [world.directory, "--help", "https://example.com/join/thread_01"])
    await expect(openInDelta(text, { delta })).rejects.toThrow("Unknown thread");
  await expect(delta.openInApp(world.directory)).rejects.toThrow("Only a thread's link");
  expect(opened(world.ada)).toEqual([]);

  await openInDelta(url.split("/").at(-1), { delta });
  await openInDelta(`See <${url}>.`, { delta });
  expect(opened(world.ada)).toEqual([
    ["open", url],
    ["open", url],
  ]);
});
