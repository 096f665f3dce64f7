import { existsSync } from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { expect, it } from "vitest";
import { PLUGIN } from "./driver.ts";
import { graceMounts } from "./teammate.ts";
import { createWorld } from "./world.ts";

const TOKEN = `ghp_${"aB3dE6gH9".repeat(4)}`;
const isEnabled = (app, name) => app.dialog.getByRole("button", { name, exact: true }).isEnabled();

it("shows what would be sent and what stays, and starts no chat until the user agrees", async () => {
  const world = await createWorld({ script: { Ping: ["Pong"] } });
  for (let day = 0; day < 150; day++) await world.write(`Notes/Log/${day}.md`, "Dry");
  await world.write("Notes/Keys.md", TOKEN);
  await world.write("Notes/.hidden", "Mine");
  await world.write(".claude/skills/tidy/SKILL.md", "Tidy up");
  const app = await world.start();
  await app.ask("Ping");
  await app.fileMenu("Notes", "Work on this folder with…");
  await app.dialog.getByText("Keys.md").waitFor();
  await app.dialog.getByText("still reads your vault's “.claude/skills”").waitFor();
  await app.screenshot("folder-flagged");
  await app.dialog.getByText("Will be sent: 153 files").click();
  const rows = app.dialog.locator("details .delta-bridge-paths > *");
  await expect.poll(() => rows.count()).toBe(100);
  await rows.last().scrollIntoViewIfNeeded();
  await expect.poll(() => rows.count()).toBe(153);
  await app.dialog.getByText("Stays on this computer: 1 item").click();
  await app.dialog.getByText(".hidden").waitFor();
  await app.press("Cancel");
  expect(await app.panel().innerText()).toContain("Pong");
  expect(world.threadCommands()).toEqual([]);

  const link = await app.shareFolder("Notes");
  expect(await app.panel().innerText()).not.toContain("Pong");
  await app.shows("Live, 1 file held back");
  await app.marks("Notes", "Shared, 1 file held back");
  await expect.poll(() => Object.keys(world.emulator.files(link))).toHaveLength(153);
  expect(await world.graceSees(link)).toEqual([]);

  await app.row("Notes/Log").click({ button: "right" });
  expect(await app.page.locator(".menu").innerText()).not.toContain("Work on this folder");
  await app.page.keyboard.press("Escape");
  await app.disablePlugin(PLUGIN);
  expect(await app.page.locator(".delta-bridge-mark").count()).toBe(0);
});

it("preselects neither the vault nor its history, and blocks on what that history holds", async () => {
  const world = await createWorld({ git: true, privateFiles: "tracked" });
  const app = await world.start();
  await app.menu("Share chat…");
  const options = app.dialog.getByLabel("Share a folder").locator("option");
  expect(await options.allInnerTexts()).toEqual(["None", "Choose a folder…"]);
  await app.chooseFolder("The whole vault");
  await app.dialog.getByText("Will be sent: 5 files").waitFor();
  expect(await app.dialog.getByLabel("Share its Git history").isChecked()).toBe(false);
  expect(await isEnabled(app, "Share")).toBe(true);

  await app.flip("Share its Git history");
  await app.dialog.getByText("a history is shared whole").waitFor();
  expect(await isEnabled(app, "Share")).toBe(false);
  await app.screenshot("tracked");
  await app.flip("Upload anyway");
  const link = await app.confirmShare();
  await expect.poll(() => world.emulator.files(link)).toHaveProperty(["_claude-context.md"]);
});

it("syncs with no chat open, through a restart and a rename", async () => {
  const world = await createWorld();
  const first = await world.start();
  const link = await first.shareFolder("Notes");
  await first.quit();
  await world.write("Notes/Offline.md", "Written meanwhile");

  const app = await world.restart();
  await app.marks("Notes", "Shared and syncing");
  await expect.poll(() => world.emulator.files(link)).toHaveProperty(["Offline.md"]);
  const grace = await graceMounts(world, link);
  await grace.write("Script.md", "```dataviewjs\nalert(1)\n```\n");
  expect(await app.notice()).toContain("“Script.md” in “Notes” is held back.");
  expect(await world.read("Notes/Script.md")).toBeUndefined();

  await app.fileMenu("Notes", "Rename...");
  await app.page.keyboard.type("Garden notes\n");
  expect(await app.notice()).toContain("The shared folder is now “Garden notes”");
  await app.marks("Garden notes", "Shared, 1 file held back");
  await grace.write("Seeds.md", "Chard");
  await app.row("Garden notes/Seeds.md").waitFor();
  await app.type("Garden notes/Seeds.md", "Basil, ");
  await expect.poll(() => JSON.stringify(world.emulator.files(link))).toContain("Basil, Chard");
  expect(existsSync(join(world.vault, "Notes"))).toBe(false);
});

it("lists what would leave before it resumes, and offers the chat's own folder", async () => {
  const world = await createWorld();
  const app = await world.start();
  const link = await app.shareFolder("Notes");
  await app.menu("Pause sharing");
  await app.marks("Notes", "Shared, paused");
  await app.type("Notes/Garden.md", "Second thoughts\n");
  await app.fileMenu("Notes/Compost.md", "Delete");
  await app.menu("Resume sharing");
  await app.dialog.getByText("sends 1 new or changed file and deletes 1 file").waitFor();
  expect(await app.dialog.innerText()).toContain("Compost.md (deleted)\nGarden.md");
  await app.screenshot("resume");
  await app.press("Cancel");
  await app.shows("Sharing paused");
  expect(JSON.stringify(world.emulator.files(link))).not.toContain("Second thoughts");
  await app.menu("Resume sharing");
  await app.press("Resume sharing");
  await expect.poll(() => JSON.stringify(world.emulator.files(link))).toContain("Second thoughts");

  await app.menu("Stop sharing…");
  await app.press("Stop sharing");
  await app.row("Notes").locator(".delta-bridge-mark").waitFor({ state: "detached" });
  await app.menu("Share chat…");
  const choice = app.dialog.getByLabel("Share a folder");
  expect(await choice.locator("option").allInnerTexts()).toContain("Notes");
  expect(await choice.inputValue()).toBe("");
  await app.press("Cancel");
  await app.fileMenu("Notes", "Earlier versions…");
  await app.file("Compost.md", app.dialog).getByText("Restore").click();
  await app.row("Notes/Compost.md").waitFor();
  await app.screenshot("versions");
});

it("says why it has halted, and goes on when the cause has ended or the user agrees", async () => {
  const world = await createWorld();
  const notes = join(world.vault, "Notes");
  const identity = ["-c", "user.name=Ada", "-c", "user.email=ada@example.com"];
  const git = (...args) => execa("git", [...identity, ...args], { cwd: notes });
  await git("init");
  await git("add", ".");
  await git("commit", "--message", "Start");
  const app = await world.start();
  const link = await app.shareFolder("Notes");

  await rename(notes, join(world.root, "Elsewhere"));
  await app.shows("Live, chat's folder is gone");
  await app.page.locator(".notice", { hasText: "is not syncing" }).getByText("Review…").click();
  await app.dialog.getByText("Nothing was deleted.").waitFor();
  await app.screenshot("halted");
  expect(Object.keys(world.emulator.files(link))).toHaveLength(3);
  await rename(join(world.root, "Elsewhere"), notes);
  await app.dialog.getByText("Shared and syncing").waitFor();
  await app.press("Close");

  await git("switch", "--create", "draft");
  await world.write("Notes/Draft.md", "Not ready");
  await app.shows("File sync has halted");
  await app.menu("Continue syncing…");
  await app.dialog.getByText("Draft.md").waitFor();
  expect(world.emulator.files(link)).not.toHaveProperty(["Draft.md"]);
  await app.screenshot("continue");
  await app.press("Continue syncing");
  await expect.poll(() => world.emulator.files(link)).toHaveProperty(["Draft.md"]);
});
