import { appendFile, mkdir, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createVault } from "@delta-bridge/fixtures";
import { describe, expect, it } from "vitest";
import { unmatchedPrivatePaths } from "../../src/index.ts";
import { createAgent, createWorld, end, start, turn } from "../world.ts";

/** A read whose output says which it was. */
const read = (file_path, id = file_path) => [
  { type: "tool_call", id, name: "Read", input: { file_path } },
  { type: "tool_result", id, output: `«${id}»` },
];
const readsIn = (world) =>
  Array.from(
    JSON.stringify(world.records().map(({ update }) => update)).matchAll(/«(.*?)»/g),
    ([, id]) => id,
  );

async function inVault(options) {
  const world = createWorld();
  const vault = await createVault(join(world.directory, "vault"), options);
  return { world, vault, agent: createAgent({ directory: vault }) };
}

it("sends what is read only of files that the thread is syncing", async () => {
  const { world, vault, agent } = await inVault({ git: true });
  await writeFile(join(vault, "Ignored.md"), "");
  await appendFile(join(vault, ".git/info/exclude"), "Ignored.md\n");
  await writeFile(join(vault, "Marked.md"), "\uFEFF---\r\nprivate: true\r\n---\r\n");
  await writeFile(join(world.directory, "Outside.md"), "");
  await symlink("../Outside.md", join(vault, "Door.md"));
  agent.emit(start, ...read("Notes/Garden.md", "in the past"), end);
  agent.emit(start, ...read("Notes/Garden.md", "earlier in the turn"));

  const session = await world.open(agent);
  await writeFile(join(vault, "Held.md"), `token: gh${"p"}_${"a1B2c3D4e".repeat(4)}`);
  await session.share({ files: vault, allowFlagged: ["Marked.md"] });
  const paths = ["Notes/Garden.md", "Ignored.md", "Marked.md", "Held.md", "Door.md", ".git/config"];
  agent.emit(...paths.flatMap((path) => read(path)), end);
  await session.flush();
  expect(readsIn(world)).toEqual(["Notes/Garden.md"]);
});

describe("a thread", () => {
  it("remembers its choice, and every private path and pattern that it has had", async () => {
    const { world, agent } = await inVault();
    const privacy = { patterns: ["Bluebird"] };
    const first = await world.open(agent, { privacy: () => privacy });
    await first.share({ everything: true });
    privacy.privatePaths = ["[[Compost]]"];
    agent.emit(...read("Notes/Compost.md", "at once"));
    await first.close();

    const second = await world.open(agent);
    expect(second.state.thread.sends).toEqual({
      thoughts: true,
      toolOutput: "all",
      shellOutput: true,
    });
    agent.emit(start, ...read("Notes/Compost.md"), ...read("Notes/Garden.md"), end);
    agent.emit(...turn("Bluebird", "Yes"));
    await second.flush();
    await second.share({ everything: false });
    agent.emit(...read("Notes/Garden.md", "after going back"));
    await second.flush();
    expect(readsIn(world)).toEqual(["Notes/Garden.md"]);
    expect(world.outline()).toContainEqual(expect.stringContaining("[masked: custom pattern]"));
  });

  it("does not remember a switch that was only on for a while", async () => {
    const { world, agent } = await inVault();
    const privacy = {};
    const session = await world.open(agent, { privacy: () => privacy });
    await session.share();
    for (const toolOutput of [true, undefined]) {
      privacy.toolOutput = toolOutput;
      agent.emit(...read("Notes/Garden.md", String(toolOutput)));
      await session.flush();
    }
    expect(readsIn(world)).toEqual(["true"]);
  });

  it("forgets a pattern that could not be used, once it is corrected", async () => {
    const { world, agent } = await inVault();
    const privacy = { patterns: ["("] };
    const session = await world.open(agent, { privacy: () => privacy });
    await session.share();
    privacy.patterns = ["\\("];
    agent.emit(...turn("Hello", "Hi"));
    await session.flush();
    expect(world.outline()).toContain("Hello@1");
  });

  it("shows in its preview what each choice sends", async () => {
    const { world, agent } = await inVault();
    agent.emit(start, ...read("Notes/Garden.md"), end);
    const session = await world.open(agent, { privacy: { thoughts: false } });
    const [plain, all] = [await session.preview(), await session.preview({ everything: true })];
    expect([plain, all].map(({ entries }) => JSON.stringify(entries).includes("«"))).toEqual([
      false,
      true,
    ]);
    expect(all.sends).toEqual({ thoughts: false, toolOutput: "all", shellOutput: true });
  });
});

it("says which private paths match nothing", async () => {
  const { world, vault, agent } = await inVault();
  await mkdir(join(vault, "Areas/Diary"), { recursive: true });
  const found = ["compost", "[[Pesto]]", "Diary", "*.md", join(world.directory, "delta", "*.log")];
  const privatePaths = [...found, "Jurnal", "/Diary"];
  expect(await unmatchedPrivatePaths({ privatePaths, root: vault })).toEqual(["Jurnal", "/Diary"]);

  const warnings = [];
  const onWarning = ({ cause }) => warnings.push(cause);
  await (await world.open(agent, { privacy: { privatePaths: ["Jurnal"] }, onWarning })).share();
  expect(warnings).toEqual([expect.stringContaining('"Jurnal" matches no file or folder')]);
});

it("says when a chat has turns that a pause kept out of another thread", async () => {
  const world = createWorld();
  const { agent, session } = await world.share({}, createAgent({ conversationId: "c" }));
  const stored = await world.open({ ...agent, subscribe: undefined }, { scope: "transcripts" });
  const isTold = async () => /kept out of another/.test((await stored.preview()).notices.join());

  await session.pause();
  await session.resume();
  expect(await isTold()).toBe(false);
  await session.pause();
  agent.emit(...turn("Between us", "Of course"));
  await session.resume();
  expect(await isTold()).toBe(true);
});
