import { readdir } from "node:fs/promises";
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
    await app.press("Share");
    return app.dialog.getByRole("alert").innerText();
  };
  await app.command("BojuBot: Open chat");
  expect(await failedShare()).toMatch(/not found.*Install Delta.*Settings → Delta Bridge/s);
  await app.screenshot("no-delta");
  await app.press("Cancel");
  await app.shows("Not shared");

  await app.setDeltaPath(world.delta.path);
  await world.signOut();
  expect(await failedShare()).toMatch(/signed.*delta auth login/is);
  await world.signIn();
  await app.confirmShare("Try again");
  await app.shows("Live in Delta");

  const kept = await readdir(join(world.vault, ".obsidian/plugins", PLUGIN));
  expect(kept.sort()).toEqual(["main.js", "manifest.json", "styles.css"]);
});

it("warns of what sharing files uploads, and explains that it needs Git", async () => {
  const world = await createWorld();
  const app = await world.start();
  await app.menu("Share chat…");
  await app.flip("Share the vault's files");
  expect(await app.dialog.innerText()).toContain("every file that Git tracks or does not ignore");
  await app.screenshot("files");
  await app.press("Share");
  expect(await app.dialog.getByRole("alert").innerText()).toContain("Git");

  await app.flip("Share the vault's files");
  await app.confirmShare("Try again");
  await app.shows("Live in Delta");
});
