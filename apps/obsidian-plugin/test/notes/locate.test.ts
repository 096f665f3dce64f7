import { mkdir, realpath, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { temporaryDirectory } from "@delta-bridge/fixtures";
import { expect, it, onTestFinished } from "vitest";
import { VaultPaths } from "../../src/folders/paths.ts";
import { fileIn, locate } from "../../src/notes/locate.ts";

async function setup() {
  const { path, remove } = temporaryDirectory();
  onTestFinished(remove);
  const root = await realpath(path);
  const vault = join(root, "vault");
  await writeFile(join(root, "Outside.md"), "");
  await mkdir(join(vault, "Notes"), { recursive: true });
  await writeFile(join(vault, "Notes/Plan.md"), "");
  await writeFile(join(vault, "Plan.md"), "");
  await symlink(join(root, "Outside.md"), join(vault, "Link.md"));
  await symlink(root, join(vault, "Up"));
  return { root, vault, note: join(vault, "Notes/Plan.md") };
}

it("finds a note by our own path, and not by a teammate's", async () => {
  const { vault, note } = await setup();
  expect(await locate(note, { vault })).toBe(note);
  for (const theirs of ["/home/grace/w/Notes/Plan.md", "C:\\w\\Notes\\Plan.md"])
    expect(await locate(theirs, { vault })).toBeUndefined();
});

it("finds a path from the agent's folder in the user's own thread", async () => {
  const { root, vault, note } = await setup();
  expect(await locate("Plan.md", { vault, working: join(vault, "Notes") })).toBe(note);
  expect(await locate("Plan.md", { vault })).toBeUndefined();
  expect(await locate("Outside.md", { vault, working: root })).toBeUndefined();
});

it("never leads out of the folder, by dots, links or a whole path", async () => {
  const { root, vault } = await setup();
  const ways = ["../Outside.md", "..\\Outside.md", "Link.md", "Up/Outside.md", "Notes", "a\0b"];
  const whole = ways.map((way) => `${vault}/${way}`);
  for (const path of [...ways, ...whole, join(root, "Outside.md"), ""]) {
    expect(await locate(path, { vault, working: vault }), path).toBeUndefined();
    expect(await fileIn(vault, path), path).toBeUndefined();
  }
});

it("knows a vault's folders by either path when the vault is opened through a link", async () => {
  const { root, vault } = await setup();
  await symlink(vault, join(root, "Alias"));
  const paths = new VaultPaths(join(root, "Alias"));
  expect(paths.onDisk("Notes")).toBe(join(vault, "Notes"));
  expect([join(vault, "Notes"), vault, root].map((path) => paths.inVault(path))).toEqual([
    "Notes",
    "",
    undefined,
  ]);
  expect(paths.isIn(join(vault, "Notes"), join(root, "Alias/Notes/Deeper"))).toBe(true);
  expect(paths.isIn(join(vault, "Notes"), join(vault, "Notes 2"))).toBe(false);
});
