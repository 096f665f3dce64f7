import { mkdir, realpath, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { temporaryDirectory } from "@delta-bridge/fixtures";
import { expect, it, onTestFinished } from "vitest";
import { locate } from "../../../src/ui/thread/locate.ts";

async function setup() {
  const { path, remove } = temporaryDirectory();
  onTestFinished(remove);
  const root = await realpath(path);
  const [vault, mount] = [join(root, "vault"), join(root, "mount")];
  await writeFile(join(root, "Outside.md"), "");
  for (const folder of [vault, mount]) {
    await mkdir(join(folder, "Notes"), { recursive: true });
    await writeFile(join(folder, "Notes/Plan.md"), "");
    await writeFile(join(folder, "Plan.md"), "");
    await symlink(join(root, "Outside.md"), join(folder, "Link.md"));
    await symlink(root, join(folder, "Up"));
  }
  return { root, vault, mount };
}

it("finds a note by our own path, or by a teammate's when the folder is in sync", async () => {
  const { vault, mount } = await setup();
  const note = { path: join(vault, "Notes/Plan.md"), inVault: "Notes/Plan.md" };
  expect(await locate(note.path, { vault, synced: null })).toEqual(note);
  for (const theirs of ["/home/grace/w/Notes/Plan.md", "C:\\w\\Notes\\Plan.md"]) {
    expect(await locate(theirs, { vault, synced: vault })).toEqual(note);
    expect(await locate(theirs, { vault, synced: null })).toBeUndefined();
    expect(await locate(theirs, { vault, synced: mount })).toEqual({
      path: join(mount, "Notes/Plan.md"),
    });
  }
});

it("finds a path from the agent's folder in the user's own thread, synced or not", async () => {
  const { root, vault } = await setup();
  const note = { path: join(vault, "Notes/Plan.md"), inVault: "Notes/Plan.md" };
  const working = join(vault, "Notes");
  expect(await locate("Plan.md", { vault, synced: null, working })).toEqual(note);
  expect(await locate("Notes/Plan.md", { vault, synced: vault, working })).toEqual(note);
  expect(await locate("Plan.md", { vault, synced: null })).toBeUndefined();
  expect(await locate("Outside.md", { vault, synced: null, working: root })).toBeUndefined();
});

it("never leads out of the folder, by dots, links or a whole path", async () => {
  const { root, vault, mount } = await setup();
  for (const synced of [null, vault, mount]) {
    const ways = ["../Outside.md", "..\\Outside.md", "Link.md", "Up/Outside.md", "Notes", "a\0b"];
    const whole = ways.map((way) => `${synced ?? vault}/${way}`);
    for (const path of [...ways, ...whole, join(root, "Outside.md"), ""]) {
      expect(await locate(path, { vault, synced }), path).toBeUndefined();
    }
  }
});
