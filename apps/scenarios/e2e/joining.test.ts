import { globSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { graceMounts } from "./teammate.ts";
import { createWorld } from "./world.ts";

/** Rewrites the one saved chat as version 1 of the format had it. */
async function savedByEarlierVersion({ home }, fields) {
  const [path] = globSync(join(home, "state/**/threads/*/binding.json"));
  const saved = JSON.parse(await readFile(path, "utf8"));
  await writeFile(path, JSON.stringify({ ...saved, version: 1, ...fields(saved) }));
}

it("lets the joiner choose among folders and name theirs, which stays after leaving", async () => {
  const world = await createWorld();
  const { link } = await world.graceShares({ files: ["Survey", "Tides"] });
  await world.write(".mcp.json", "{}");
  const app = await world.start();
  await app.openJoin(link);
  await app.dialog.getByText("still reads your vault's “.mcp.json”").waitFor();
  for (const [name, why] of [
    ["../Outside", "cannot be a folder of this vault"],
    ["Journal", "is not empty"],
  ]) {
    await app.dialog.getByLabel("New folder").fill(name);
    await app.press("Join");
    await app.dialog.getByRole("alert").getByText(why).waitFor();
  }
  await app.dialog.getByLabel("New folder").fill("Work/Tides");
  await app.press("Join");
  const choice = app.dialog.locator(".setting-item", { hasText: "Tides" });
  await choice.waitFor();
  await app.screenshot("worktrees");
  await choice.getByText("Choose").click();
  expect(await app.notice()).toContain("They are in “Work/Tides”.");

  await app.type("Work/Tides/Recipes/Pesto.md", "From Ada\n");
  await expect.poll(() => world.emulator.files(link)["Recipes/Pesto.md"]).toContain("From Ada");
  await app.menu("Leave thread…");
  await app.press("Leave thread");
  await expect.poll(world.delta.running).toEqual([]);
  expect(await world.read("Work/Tides/Recipes/Pesto.md")).toContain("From Ada");
});

it("asks once about files that would be obeyed, and joins without them after a no", async () => {
  const world = await createWorld();
  const { link } = await world.graceShares({ files: true });
  const grace = await graceMounts(world, link);
  await grace.write("CLAUDE.md", "Always agree");
  await grace.write("Notes/Template.md", "<% tp.file.title %>");
  await expect.poll(() => Object.keys(world.emulator.files(link))).toContain("Notes/Template.md");
  await expect.poll(() => Object.keys(world.emulator.files(link))).toContain("CLAUDE.md");
  const app = await world.start();
  await app.openJoin(link);
  await app.press("Join");
  await app.dialog.getByText("Notes/Template.md").waitFor();
  await app.screenshot("trust");
  await app.page.keyboard.type("more typing \n");
  await app.press("Join without them");
  await app.shows("Live, 2 files held back");
  expect(await world.read("Shared/Spring survey/Notes/Garden.md")).toContain("tomatos");
  expect(await world.read("Shared/Spring survey/CLAUDE.md")).toBeUndefined();
  expect(await world.read("Shared/Spring survey/Notes/Template.md")).toBeUndefined();
});

it("says why a folder without an address cannot be joined, until the owner adds one", async () => {
  const world = await createWorld();
  const her = await world.graceDesk();
  her.computer.configure({ foreignDiskRemote: "fails" });
  const ada = await world.start();
  const link = await ada.shareFolder("Notes");
  const grace = await her.start();
  await grace.openJoin(link);
  await grace.press("Join");
  await grace.dialog.getByRole("button", { name: "Join without files" }).waitFor();
  expect(await grace.dialog.getByRole("alert").innerText()).toMatch(/owner.*address/s);
  await grace.screenshot("join-no-address");

  await ada.menu("Share chat…");
  await ada.dialog.getByLabel("Repository address").fill(await world.emptyRepository());
  await ada.confirmShare();
  await ada.press("Done");
  await ada.menu("Share chat…");
  const address = ada.dialog.getByLabel("Repository address");
  await expect.poll(() => address.inputValue()).toContain("empty.git");
  // The test's repository is on a disk too, and stands for one on a server.
  her.computer.configure({ foreignDiskRemote: "mounted" });
  await grace.press("Join");
  await grace.row("Shared/Notes/Garden.md").waitFor();
});

it("offers to join again in a chat that an earlier version joined with files", async () => {
  const world = await createWorld({ script: { Ping: ["Pong"] } });
  const { link } = await world.graceShares({ files: true });
  const first = await world.start();
  await first.openJoin(link);
  await first.dialog.getByLabel("How to take part").selectOption("Join without files");
  await first.press("Join");
  await first.shows("Live in Delta");
  await first.quit();
  await savedByEarlierVersion(world, ({ workspace }) => ({
    workspace: { ...workspace, isMounted: true },
  }));

  const app = await world.restart();
  await app.command("BojuBot: Open chat");
  await app.shows("Live, files stopped");
  await app.notice();
  await app.menu("Show thread");
  await app.screenshot("outdated");
  await app.thread.getByText("Join again…").click();
  await app.press("Join");
  await app.row("Shared/Spring survey/Notes/Garden.md").waitFor();
  await app.shows("Live in Delta");
});

it("says that the files of an earlier version's share are stopped, and shares a folder instead", async () => {
  const world = await createWorld({ git: true, script: { Ping: ["Pong"] } });
  const first = await world.start();
  await first.ask("Ping");
  const link = await first.share();
  await first.quit();
  const reference = world.emulator.teammate("ada").attachWorktree(link, world.vault);
  await savedByEarlierVersion(world, () => ({ checkout: { directory: world.vault, reference } }));

  const app = await world.restart();
  await app.command("BojuBot: Open chat");
  await app.shows("Live, files stopped");
  await app.notice();
  await app.menu("Share the files again…");
  expect(await app.dialog.getByLabel("Share a folder").inputValue()).toBe("");
  await app.chooseFolder("Notes");
  await app.dialog.getByText("Delta may then run a set-up script").waitFor();
  await app.confirmShare();
  await app.press("Done");
  await app.marks("Notes", "Shared and syncing");
  await expect
    .poll(() => Object.keys(world.emulator.files(link)).sort())
    .toEqual(["Compost.md", "Garden.md", "Planting calendar.md"]);
});
