import { readdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { PLUGIN } from "./driver.ts";
import { createWorld } from "./world.ts";

it("names what is missing at each step, until the chat is shared", async () => {
  const world = await createWorld();
  const app = await world.launch();
  await app.enablePlugin(PLUGIN);
  await app.finishLayout();

  await app.command("Delta Bridge: Share chat");
  expect(await app.notice()).toMatch(/BojuBot is not installed.*Community plugins/s);

  await app.enableBojuBot(world.bojubot);
  await app.command("Delta Bridge: Share chat");
  expect(await app.notice()).toMatch(/No BojuBot chat is open.*Open BojuBot's chat panel/s);

  const failedShare = async () => {
    await app.command("Delta Bridge: Share chat");
    return app.dialog.getByRole("alert").innerText();
  };
  await app.command("BojuBot: Open chat");
  // A search could find a real Delta on this computer.
  await app.setDeltaPath(join(world.vault, "no-delta-here"));
  expect(await failedShare()).toMatch(/no-delta-here.*Install Delta.*Settings → Delta Bridge/s);
  await app.screenshot("no-delta");
  await app.press("Cancel");
  await app.shows("Not shared");

  await app.setDeltaPath(world.delta.path);
  world.ada.configure({ signedOut: true });
  expect(await failedShare()).toMatch(/signed.*delta auth login/is);
  world.ada.configure({ signedOut: false });
  await app.press("Try again");
  await app.confirmShare();
  await app.shows("Live in Delta");

  const kept = await readdir(join(world.vault, ".obsidian/plugins", PLUGIN));
  expect(kept.sort()).toEqual(["main.js", "manifest.json", "styles.css"]);
});

it("says what to update on an old installer, and starts nothing", async () => {
  const world = await createWorld();
  const app = await world.launch();
  await app.page.evaluate(() => {
    Object.defineProperty(process.versions, "electron", { value: "28.2.3" });
    delete Set.prototype.union;
  });
  await app.enablePlugin(PLUGIN);
  await app.finishLayout();

  await app.screenshot("old-installer");
  expect(await app.notice()).toContain("installer 1.7 or later");
  expect(await app.status.count()).toBe(0);
});

it("says why a folder cannot be shared, and offers the conversation alone", async () => {
  const world = await createWorld();
  const app = await world.start();
  await app.menu("Share chat…");
  await app.chooseFolder("Notes");
  await app.dialog.getByLabel("Repository address").fill("file://ada:secret@/notes.git");
  await app.dialog.getByRole("alert").getByText("a password or a token").waitFor();
  expect(await app.dialog.getByRole("button", { name: "Share" }).isDisabled()).toBe(true);
  await app.screenshot("files");

  await app.press("Use conversation only");
  const link = await app.confirmShare();
  await app.shows("Live in Delta");
  expect(world.emulator.files(link)).toEqual({});
});

it("shows the step that it waits on, and delivers what waited once a stall is cured", async () => {
  const world = await createWorld({ script: { Ping: ["Pong"] } });
  const app = await world.start();
  world.ada.configure({ holdUploads: true });
  await app.menu("Share chat…");
  await app.press("Share");
  await app.dialog.getByText("Getting the link").waitFor();
  await app.screenshot("progress");
  world.ada.configure({ holdUploads: false });
  await app.dialog.getByText("Link copied.").waitFor();
  await app.press("Done");

  await app.menu("Share chat…");
  await app.dialog.getByLabel("Invite people").fill("grace@example.com");
  const link = await app.confirmShare();
  await app.press("Done");

  world.ada.configure({ signedOut: true });
  await app.ask("Ping");
  await expect.poll(() => app.status.textContent()).toMatch(/^Stalled, \d+ waiting$/);
  await app.status.click();
  expect(await app.page.locator(".menu").innerText()).toContain("delta auth login");
  await app.screenshot("stalled");
  await app.page.keyboard.press("Escape");
  world.ada.configure({ signedOut: false });
  await app.menu("Retry now");
  await app.shows("Live in Delta");
  await expect
    .poll(() => world.graceSees(link))
    .toEqual(["user_message: Ping", "agent_message: Pong"]);
});

it("says that a chat's folder is gone, until it is back", async () => {
  const world = await createWorld();
  const app = await world.start();
  await app.shareFolder("Notes");
  await app.menu("Stop sharing…");
  await app.press("Stop sharing");
  await app.shows("Not shared");

  const [notes, elsewhere] = [join(world.vault, "Notes"), join(world.root, "Elsewhere")];
  await rename(notes, elsewhere);
  await app.shows("Chat's folder is gone");
  await app.send("Anyone there?");
  await app.page.locator(".notice", { hasText: "“Notes”, was deleted, moved or renamed" }).click();
  await app.status.click();
  expect(await app.page.locator(".menu").innerText()).toContain("Put it back under that name");
  await app.screenshot("folder-gone");
  await app.page.keyboard.press("Escape");
  await rename(elsewhere, notes);
  await app.shows("Not shared");
});
