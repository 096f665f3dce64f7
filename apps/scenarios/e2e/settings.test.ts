import { expect, it } from "vitest";
import { createWorld } from "./world.ts";

const read = (file_path) => ({ tools: [{ name: "Read", input: { file_path } }] });
const script = {
  Ping: [read("Journal/2026-04-12.md"), "Pong"],
  Again: [read("Diary/2026-04-12.md"), "Done"],
  Tell: ["JOSÉ leads project-heron, and is planning."],
};
const sent = (world) =>
  JSON.stringify(world.emulator.threads().map(({ threadId }) => world.emulator.records(threadId)));
const renameFolder = (app, from, to) =>
  app.page.evaluate(
    ([from, to]) => {
      const { vault } = standIn.app;
      return vault.rename(
        vault.getAllFolders().find(({ path }) => path === from),
        to,
      );
    },
    [from, to],
  );

it("offers to make daily notes private before anything leaves, and keeps them so under a new name", async () => {
  const world = await createWorld({ script });
  const app = await world.start();
  const messages = app.dialog.locator(".mod-messages");
  async function preview() {
    await app.menu("Share chat…");
    await app.dialog.getByLabel("What to send").selectOption("everything");
    await app.dialog.getByText(/^Preview \d+ messages/).click();
  }
  await app.ask("Ping");
  await app.menu("Share chat…");
  await app.dialog.getByText(/^Preview \d+ messages/).waitFor();
  await app.screenshot("daily-notes");
  await app.press("Cancel");
  await preview();
  await messages.getByText(/sowed the basil/).waitFor();
  await app.press("Make private");
  await messages.getByText("Read a private file").first().waitFor();
  expect(await messages.innerText()).not.toContain("sowed the basil");
  await app.press("Cancel");

  await renameFolder(app, "Journal", "Diary");
  expect(await app.notice()).toContain("stay private after the move to “Diary”");
  await preview();
  expect(await app.dialog.innerText()).not.toMatch(/daily notes|matches no file/);
  await app.confirmShare();
  await app.press("Done");
  await app.ask("Again");
  await expect.poll(() => sent(world)).toContain("Done");
  expect(sent(world)).not.toMatch(/sowed the basil|Journal|Diary/);
});

it("hides plain words and a picked folder, and does not repeat an offer that was declined", async () => {
  const world = await createWorld({ script });
  await world.write("Notes/Letters/Charles.md", "I resign.");
  const app = await world.start();
  const { page, dialog } = app;
  await app.menu("Share chat…");
  await app.press("No thanks");
  await app.press("Cancel");

  await app.openSettings();
  await app.screenshot("settings-top");
  await app.press("Add a folder…");
  await page.keyboard.type("letters\n");
  expect(await dialog.getByLabel("Private notes and folders").inputValue()).toBe("Notes/Letters");
  await dialog.getByLabel("Words to hide").fill("“Project Heron”, José, Ann");
  await page.keyboard.press("Tab");
  await app.screenshot("settings-private");
  await dialog.getByText("Path of Delta's command").scrollIntoViewIfNeeded();
  await app.screenshot("settings-advanced");
  expect(await dialog.innerText()).not.toContain("Withdraw my answer");
  await dialog.locator(".setting-item", { hasText: "Tell me when" }).locator("label").click();
  const stored = await page.evaluate(() => localStorage.getItem("delta-bridge:settings"));
  expect(JSON.parse(stored)).toMatchObject({ notify: false });
  await page.keyboard.press("Escape");

  await app.fileMenu("Notes", "Work on this folder with…");
  await dialog.getByText("Will be sent").waitFor();
  expect(await dialog.innerText()).not.toContain("daily notes");
  const link = await app.confirmShare();
  await app.press("Done");
  await app.ask("Tell me");
  await expect.poll(() => sent(world)).toContain("and is planning.");
  expect(sent(world)).not.toMatch(/JOSÉ|heron/);

  await renameFolder(app, "Notes/Letters", "Notes/Post");
  await world.write("Notes/Later.md", "Written after the move");
  const files = () => Object.keys(world.emulator.files(link));
  await expect.poll(files).toContain("Later.md");
  expect(files().join()).not.toContain("Charles");
});
