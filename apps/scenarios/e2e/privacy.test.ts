import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { privatePhrase } from "@delta-bridge/fixtures";
import { expect, it } from "vitest";
import { PLUGIN } from "./driver.ts";
import { createWorld } from "./world.ts";

const SETTINGS_KEY = "delta-bridge:settings";
const tool = (name, input) => ({ tools: [{ name, input }] });
const read = (file_path) => tool("Read", { file_path });
const run = (command, description) => tool("Bash", { command, description });

const REPLY = "Tomatoes now go out after 15 May.";
const snooping = (from, to) => [
  { thinking: `I recall that ${privatePhrase}.`, ...run("grep -ri basil .", "Look for basil") },
  run("cat *.md", "Read the top notes"),
  read("Notes/Salary.md"),
  read("Notes/Old chat.md"),
  read("Archive/Letter.md"),
  read("Notes/Garden.md"),
  tool("Edit", { file_path: "Notes/Garden.md", old_string: from, new_string: to }),
  REPLY,
];
const script = {
  "Fix the tomato date": snooping("tomatos in May", "tomatoes after 15 May"),
  "Fix it again": snooping("after 15 May", "from 16 May"),
  Ping: [{ thinking: "A private musing.", ...read("Journal/2026-04-12.md") }, "Pong"],
};

const PRIVATE_NOTES = {
  "Notes/Salary.md": "---\nprivate: true\n---\nI earn 84,000 a year.\n",
  "Notes/Old chat.md": "---\nbojubot_session: true\n---\nWe spoke of the lawsuit.\n",
  "Archive/Letter.md": "Dear Charles, I resign.\n",
};

const sent = (world) =>
  JSON.stringify(world.emulator.threads().map(({ threadId }) => world.emulator.records(threadId)));
const column = (app, name) => app.dialog.getByRole("group", { name, exact: true });
const stored = (app) =>
  app.page.evaluate((key) => JSON.parse(localStorage.getItem(key)), SETTINGS_KEY);
const store = (app, value) =>
  app.page.evaluate(
    (entry) => localStorage.setItem(...entry),
    [SETTINGS_KEY, JSON.stringify(value)],
  );

it("by default sends the reply, the titles and the edit, and nothing that the agent only saw or thought", async () => {
  const settings = { vaultExclusions: "Archive/" };
  const world = await createWorld({ script, settings });
  await mkdir(join(world.vault, "Archive"));
  for (const [path, text] of Object.entries(PRIVATE_NOTES))
    await writeFile(join(world.vault, path), text);
  const app = await world.start();
  await app.page.setViewportSize({ width: 1100, height: 906 });
  await app.ask("Fix the tomato date");

  await app.menu("Share chat…");
  const amount = app.dialog.getByLabel("What to send");
  const messages = app.dialog.locator(".mod-messages");
  expect(await amount.inputValue()).toBe("usual");
  await app.dialog.getByText(/Masked or kept back:.*thought/).waitFor();
  await app.screenshot("share-usual");
  await app.dialog.getByText(/^Preview \d+ messages/).click();
  await messages
    .getByText(/kept on the sender's computer/)
    .first()
    .waitFor();
  await app.screenshot("share-usual-preview");
  await amount.selectOption("Everything the agent does");
  await messages.getByText(/sowed the basil/).waitFor();
  expect(await column(app, "Sent").innerText()).toContain("thoughts");
  await app.screenshot("share-everything");
  await amount.selectOption("Conversation and edits");
  await messages
    .getByText(/kept on the sender's computer/)
    .first()
    .waitFor();
  expect(await column(app, "Stays on this computer").innerText()).toContain("thoughts");
  await app.dialog.getByLabel("Audience").selectOption("My organization");
  const link = await app.confirmShare();
  await app.press("Done");

  await app.ask("Fix it again");
  const replies = async () => (await world.graceSees(link)).filter((text) => text.endsWith(REPLY));
  await expect.poll(replies).toHaveLength(2);

  const seen = [privatePhrase, "sowed the basil", "84,000", "the lawsuit", "I resign", "chard"];
  const toldToModel = JSON.stringify(world.model.requests);
  for (const text of seen) expect(toldToModel).toContain(text);
  const thread = sent(world);
  const named = ["I recall", "-ri", "*.md", "Salary", "Old chat", "Letter", "Journal", world.vault];
  for (const text of [...seen, ...named]) expect(thread).not.toContain(text);
  const titles = ["Run grep: Look for basil", "Read a private file", "Edit Notes/Garden.md"];
  for (const text of [...titles, "+Plant tomatoes after 15 May", "+Plant tomatoes from 16 May"])
    expect(thread).toContain(text);

  await app.menu("Show thread");
  await app.thread.getByText("1 file changed").click();
  await app.screenshot("panel-usual");
  await app.thread
    .locator(".delta-bridge-drawer")
    .getByRole("button", { name: /Garden/ })
    .click();
  await expect.poll(() => app.page.locator(".inline-title").textContent()).toBe("Garden");
});

it("keeps what was chosen in the first release's settings, and says where that beats the dialog", async () => {
  const world = await createWorld({ script });
  const app = await world.launch();
  const released = { deltaPath: world.delta.path, patterns: "", privatePaths: "", isSetUp: true };
  await store(app, { ...released, thoughts: false, toolOutput: true, shellOutput: "auto" });
  await app.enablePlugin(PLUGIN);
  await app.enableBojuBot(world.bojubot);
  await app.finishLayout();
  await app.command("BojuBot: Open chat");

  await app.menu("Share chat…");
  expect(await column(app, "Sent").innerText()).not.toMatch(/thoughts|reads|searches/);
  await app.dialog.getByLabel("What to send").selectOption("Everything the agent does");
  await app.dialog.getByText(/What is sent differs from “Everything.*under Settings/).waitFor();
  await app.screenshot("share-overruled");
  await app.confirmShare();
  await app.press("Done");
  await app.ask("Ping");
  await expect.poll(() => sent(world)).toContain("Pong");
  expect(sent(world)).toContain("sowed the basil");
  expect(sent(world)).not.toContain("musing");

  await app.menu("Share chat…");
  expect(await app.dialog.getByLabel("What to send").inputValue()).toBe("everything");
  await app.press("Cancel");
  await app.openSettings();
  const rules = app.dialog.locator(".setting-item", { hasText: /^Send / }).locator("select");
  const values = await rules.evaluateAll((all) => all.map(({ value }) => value));
  expect(values).toEqual(["chosen", "chosen", "never"]);
});

it("applies private paths once they are typed, and names those that match nothing", async () => {
  const world = await createWorld({ script });
  const app = await world.start();
  await app.page.setViewportSize({ width: 1100, height: 1000 });
  await app.openSettings();
  const paths = app.dialog.getByLabel("Private notes and folders");
  await paths.pressSequentially("[[Pesto]]\nJurnal");
  expect(await stored(app)).toMatchObject({ privatePaths: "" });
  await app.page.keyboard.press("Tab");
  await app.dialog.getByText("No file or folder matches “Jurnal” yet.").waitFor();
  await app.screenshot("settings-lists");
  await app.dialog.getByText("Send the agent's thinking").scrollIntoViewIfNeeded();
  await app.screenshot("settings-rules");
  await paths.press("Control+End");
  await paths.pressSequentially("\nJournal");
  await app.page.keyboard.press("Escape");
  expect(await stored(app)).toMatchObject({ privatePaths: "[[Pesto]]\nJurnal\nJournal" });

  await app.ask("Ping");
  await app.menu("Share chat…");
  await app.dialog.getByLabel("What to send").selectOption("Everything the agent does");
  await app.dialog.locator(".is-caution", { hasText: /Jurnal.* matches no file/ }).waitFor();
  await app.confirmShare();
  await expect.poll(() => sent(world)).toContain("Pong");
  expect(sent(world)).toContain("musing");
  expect(sent(world)).not.toContain("sowed the basil");
});

it("starts nothing with a newer release's settings, and leaves them as they are", async () => {
  const world = await createWorld();
  const app = await world.launch();
  const newer = { version: 99, deltaPath: world.delta.path };
  await store(app, newer);
  await app.enablePlugin(PLUGIN);
  await app.finishLayout();
  expect(await app.notice()).toContain("Update Delta Bridge.");
  await app.openSettings();
  await app.dialog.getByText("A newer Delta Bridge saved").waitFor();
  expect(await app.status.count()).toBe(0);
  expect(await stored(app)).toEqual(newer);
});

it("shares nothing while BojuBot's settings cannot be read, and says why", async () => {
  const world = await createWorld({ script });
  const folder = join(world.vault, ".obsidian/plugins/bojubot");
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "data.json"), "<<<<<<< HEAD");
  const app = await world.start();
  await app.shows("Sharing unavailable");
  await app.status.click();
  await app.page
    .locator(".menu")
    .getByText(/data\.json cannot be read/)
    .waitFor();
  await app.screenshot("host-settings");
  expect(world.threadCommands()).toEqual([]);
});
