import { rename } from "node:fs/promises";
import { expect, it } from "vitest";
import { PLUGIN } from "./driver.ts";
import { createWorld } from "./world.ts";

const script = { Ping: ["Pong"] };

it("stops at once while offline, shows that as pending, and finishes after the chat is closed", async () => {
  const world = await createWorld({ script });
  const app = await world.start();
  const link = await app.share();
  await app.shows("Live in Delta");
  await app.menu("Show thread");
  world.ada.configure({ offline: true });

  await app.menu("Stop sharing…");
  expect(await app.dialog.innerText()).toMatch(/never sent.*may still upload/);
  await app.screenshot("stop-offline");
  await app.press("Stop sharing");
  expect(await app.notice()).toMatch(/not confirmed the stop.*organization may still open/);
  await app.shows("Stop pending in Delta");
  await app.thread.getByText("Stop pending in Delta").waitFor();
  await app.ask("Ping after the stop");
  await app.status.click();
  await app.screenshot("stop-pending");
  await app.page.keyboard.press("Escape");
  await app.menu("Share chat…");
  expect(await app.dialog.getByLabel("Audience").inputValue()).toBe("private");
  await app.page.keyboard.press("Escape");

  await app.panel().getByText("New chat").click();
  await app.menu("My threads");
  await app.dialog.getByText("Organization · Stop pending in Delta").waitFor();
  await app.screenshot("my-threads-stop-pending");
  await app.press("Done");

  world.ada.configure({ offline: false });
  const [{ threadId }] = world.emulator.threads();
  await expect.poll(() => world.emulator.threads()[0].visibility).toBe("private");
  await expect(world.graceSees(link)).rejects.toMatchObject({ code: "not_visible" });
  expect(JSON.stringify(world.emulator.records(threadId))).not.toContain("after the stop");
});

it("says when a thread was opened to anyone with the link, and never calls it private", async () => {
  const world = await createWorld({ script });
  const app = await world.start();
  await app.ask("Ping");
  await app.menu("Share chat…");
  const link = await app.confirmShare();
  await app.press("Done");
  world.emulator.teammate("ada").setAudience(link, "unlisted");

  await app.menu("Show thread");
  const facts = app.thread.locator(".delta-bridge-thread-facts");
  await facts.getByText("Anyone with the link").waitFor();
  expect(await facts.innerHTML()).not.toMatch(/Private|lucide-lock/);
  await app.menu("Share chat…");
  await app.dialog.getByText("Anyone who has the link and is signed in").waitFor();
  expect(await app.dialog.getByLabel("Audience").count()).toBe(0);
  await app.screenshot("unlisted");
  await app.page.keyboard.press("Escape");
  await app.menu("My threads");
  await app.dialog.getByText("Anyone with the link").waitFor();
  await app.press("Stop sharing…");
  expect(await app.dialog.innerText()).toContain("nobody new gets in through the link");
  await app.press("Stop sharing");
  await app.dialog.getByText("Private · Stopped").waitFor();
});

it("keeps the threads and the private paths of a renamed vault", async () => {
  const world = await createWorld({ script });
  const before = await world.start();
  await before.openSettings();
  await before.dialog.getByLabel("Private notes and folders").fill("Journal");
  await before.page.keyboard.press("Escape");
  await before.share();
  await before.quit();

  const vault = `${world.vault} renamed`;
  await rename(world.vault, vault);
  const app = await world.launch(vault);
  // Obsidian may take the folder for a new vault, whose local storage is empty.
  await app.page.evaluate(() => localStorage.clear());
  await app.enablePlugin(PLUGIN);
  await app.finishLayout();
  await app.command("Delta Bridge: My threads");
  await app.dialog.getByText("Organization", { exact: true }).waitFor();
  await app.press("Done");
  await app.openSettings();
  expect(await app.dialog.getByLabel("Private notes and folders").inputValue()).toBe("Journal");
});
