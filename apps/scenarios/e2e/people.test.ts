import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createDeltaCli } from "@delta-bridge/delta-cli";
import { expect, it, onTestFinished } from "vitest";
import { createWorld } from "./world.ts";

const script = { Ping: ["Pong"] };

/** Grace opens the thread, and stays. */
function graceArrives(world, link) {
  const left = new AbortController();
  const producer = { source: "test", externalId: "grace" };
  const options = { producer, participate: "Her agent", signal: left.signal };
  const frames = createDeltaCli(world.emulator.computer("grace")).watch(link, options);
  const watched = Array.fromAsync(frames).catch(() => []);
  onTestFinished(() => (left.abort(), watched.then(() => undefined)));
}

it("lists who is invited, pending, refused or here, and invites without changing the share", async () => {
  const world = await createWorld({ script });
  const app = await world.start();
  const { page, dialog } = app;
  const { keyboard } = page;
  await page.evaluate(() => void (window.open = (url) => void (window.opened = url)));
  await app.ask("Ping");

  await app.menu("Share chat…");
  await keyboard.type("grace@example.com\nmallory@example.com\n\n");
  await dialog.getByText("Preview 2 messages").waitFor();
  await app.screenshot("share-addresses");
  await app.press("Remove mallory@example.com");
  expect(world.threadCommands()).toEqual([]);
  const link = await app.confirmShare();
  await app.press("Done");
  await app.openSettings();
  await dialog
    .locator(".setting-item", { hasText: "Send the agent's" })
    .locator("select")
    .selectOption("Always");
  await keyboard.press("Escape");
  function savedShare() {
    const [path] = globSync(join(world.home, "state/**/threads/*/binding.json"));
    const { privacy, visibility, mode, producerId } = JSON.parse(readFileSync(path, "utf8"));
    return { privacy, visibility, mode, producerId };
  }
  const before = savedShare();

  const row = (name, standing) =>
    dialog.getByRole("listitem").filter({ hasText: name }).getByText(standing, { exact: true });
  await app.command("Delta Bridge: Invite people");
  await keyboard.type("alan\n");
  await dialog.getByText("“alan” is not an email address.").waitFor();
  await keyboard.type("@example.com, Ada <ada@example.com>\n");
  await row("alan@example.com", "Invited").waitFor();
  await row("ada@example.com", "Not invited").waitFor();
  await row("grace@example.com", "Invited").waitFor();
  expect(await dialog.innerText()).not.toContain("mallory");
  await world.newcomerOpens(link, "alan");
  graceArrives(world, link);
  await row(/grace/i, "Here now").waitFor();
  await app.screenshot("people");

  world.ada.configure({ offline: true });
  await keyboard.type("joan@example.com\nmary@example.com\n");
  await row("joan@example.com", "Pending").waitFor();
  await dialog.getByText("Remove someone").click();
  await dialog.getByRole("link").click();
  expect(await page.evaluate(() => window.opened)).toBe(link);
  await app.screenshot("people-remove");
  world.ada.configure({ offline: false });
  await row("joan@example.com", "Invited").waitFor();
  await row("mary@example.com", "Invited").waitFor();

  expect(savedShare()).toEqual(before);
  await expect(world.newcomerOpens(link)).rejects.toMatchObject({ code: "not_visible" });
  expect(await world.graceSees(link)).toEqual(["user_message: Ping", "agent_message: Pong"]);

  await app.press("Done");
  await app.menu("Show thread");
  await app.thread.getByRole("button", { name: /invited/ }).click();
  await row("mary@example.com", "Invited").waitFor();
});

it("takes typing at once in a dialog that a person opened, but no Enter that is held", async () => {
  const world = await createWorld({ script });
  const app = await world.start();
  const { page, dialog } = app;
  const { keyboard } = page;
  async function holdEnterOn(command) {
    await keyboard.press("Control+p");
    await keyboard.type(command);
    await keyboard.down("Enter");
    await page.getByPlaceholder("Select a command").waitFor({ state: "detached" });
    for (let repeats = 0; repeats < 5; repeats++) await keyboard.down("Enter");
    await keyboard.up("Enter");
  }

  await holdEnterOn("Join thread");
  await keyboard.type("a link");
  expect(await dialog.getByLabel("Thread", { exact: true }).inputValue()).toBe("a link");
  expect(await dialog.getByRole("alert").count()).toBe(0);
  await app.screenshot("join");
  await keyboard.press("Escape");

  await holdEnterOn("Work on a folder");
  await page.getByPlaceholder("Choose a folder to share").waitFor();
  await keyboard.press("Escape");

  await app.fileMenu("Notes", "Work on this folder with…");
  await dialog.getByLabel("Invite people").waitFor();
  await keyboard.type("grace@example.com\n");
  await dialog.getByLabel("Remove grace@example.com").waitFor();
  await dialog.getByText("Will be sent").waitFor();
  await app.screenshot("share-folder");
  await keyboard.press("Escape");
  expect(world.threadCommands()).toEqual([]);

  await page.evaluate(() => void (window.open = (url) => void (window.opened = url)));
  await app.command("Delta Bridge: Check setup");
  await dialog.getByText("Account: ada").waitFor();
  expect(await dialog.innerText()).not.toMatch(/contract|version/i);
  await app.screenshot("setup");
  await app.press("Done");
  await app.setDeltaPath(join(world.root, "https://example.com/delta"));
  await app.command("Delta Bridge: Check setup");
  await dialog.getByRole("link").click();
  expect(await page.evaluate(() => window.opened)).toBe("https://delta.dev");
  await app.screenshot("setup-no-delta");
});
