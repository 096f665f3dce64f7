import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { adding, MAX_EDITS, readEdits, reviseEdits } from "../../src/device/edits.ts";
import { fileHistory } from "../../src/index.ts";
import { createAgent, createWorld, end, start } from "../world.ts";

async function setup() {
  const world = createWorld();
  const vault = join(world.directory, "Vault");
  await mkdir(join(vault, "Notes"), { recursive: true });
  const historyIn = (scope) => fileHistory({ ...world.optionsOf("ada"), scope });
  const titles = async (path, scope = vault) =>
    (await historyIn(scope).threadsThatChanged(join(scope, path))).map(({ title }) => title);

  async function editing(name, failed = false) {
    const [id, path] = [randomUUID(), join(vault, name)];
    await writeFile(path, "new\n");
    const changes = [{ path, oldText: "old\n", newText: "new\n" }];
    return [
      { type: "tool_call", id, name: "Edit", kind: "edit", paths: [path] },
      { type: "tool_result", id, output: "", changes, failed },
    ];
  }

  /** Shares a chat that has a past, goes on with it, and closes it. */
  async function chat(title, { past = [], live = [], scope = vault, privacy }) {
    const agent = createAgent({ chatId: title, title, directory: vault });
    agent.emit(start, ...past, end);
    const session = await world.open(agent, { scope, privacy });
    await session.preview();
    const { url } = await session.share();
    agent.emit(start, ...live, end);
    await session.flush();
    await session.close();
    return url;
  }
  const file = join(world.stateDirectory, "edits/edits.json");
  return { world, vault, file, history: historyIn(vault), titles, editing, chat };
}

it("knows each thread that changed a note once, the latest first, and no other", async () => {
  const { vault, history, titles, editing, chat, file } = await setup();
  await history.moved({ from: join(vault, "a.md"), to: join(vault, "b.md") });
  expect(existsSync(file)).toBe(false);

  await chat("First", { past: await editing("Plan.md"), live: await editing("Plan.md") });
  const bySubagent = [start, ...(await editing("Plan.md")), end].map((event) => ({
    ...{ type: "subagent", id: "s", name: "Scout", event },
  }));
  const url = await chat("Second", {
    live: [...bySubagent, ...(await editing("Failed.md", true)), ...(await editing("Diary.md"))],
    privacy: { privatePaths: ["Diary.md"] },
    scope: "another program",
  });
  expect(await titles("Plan.md")).toEqual(["Second", "First"]);
  expect((await history.threadsThatChanged(join(vault, "Plan.md")))[0].reference).toBe(url);
  expect(await readFile(file, "utf8")).not.toMatch(/Failed|Diary/);
});

it("follows a note through renames of it, its folder and its vault, until it is deleted", async () => {
  const { world, vault, history, titles, editing, chat } = await setup();
  const past = [...(await editing("Notes/Cafe\u0301.md")), ...(await editing("Notes.md"))];
  await chat("Menu", { past });
  const move = (from, to) => history.moved({ from: join(vault, from), to: to && join(vault, to) });
  await Promise.all([move("Notes/Café.md", "Notes/Tea.md"), move("Notes", "Old")]);
  expect([await titles("Old/Tea.md"), await titles("Notes/Café.md")]).toEqual([["Menu"], []]);

  await move("Notes.md");
  expect(await titles("Notes.md")).toEqual(["Menu"]);
  await rm(join(vault, "Notes.md"));
  await move("Notes.md");
  expect(await titles("Notes.md")).toEqual([]);

  const moved = join(world.directory, "Moved");
  await rename(vault, moved);
  expect(await titles("Old/Tea.md", moved)).toEqual(["Menu"]);
});

it("keeps only the latest edits, and loses none to a writer beside it", async () => {
  const { stateDirectory } = createWorld();
  const place = { key: "", directory: undefined };
  const edit = (path) => ({ path, externalId: randomUUID(), threadId: "t", atMs: 0 });
  const add = (edits) => reviseEdits(stateDirectory, place, [adding(edits)]);
  await add(Array.from({ length: MAX_EDITS }, (_, index) => edit(`/${index}`)));
  await Promise.all([add([edit("/a")]), add([edit("/b")])]);
  const paths = (await readEdits(stateDirectory, place)).map(({ path }) => path);
  expect([paths.length, paths[0], paths.slice(-2).sort()]).toEqual([MAX_EDITS, "/2", ["/a", "/b"]]);
});

it.for([
  ['{"version":2}', "Update Delta Bridge"],
  ["{", "Delete that file"],
])("leaves the file %s as it is, and goes on recording", async ([text, cure]) => {
  const { world, file, titles, editing, chat } = await setup();
  await mkdir(join(file, ".."), { recursive: true, mode: 0o700 });
  await writeFile(file, text);
  await chat("First", { live: await editing("Plan.md") });
  expect(world.outline().join()).toContain("completed");
  await expect(titles("Plan.md")).rejects.toThrow(cure);
  expect(await readFile(file, "utf8")).toBe(text);
});
