import { expect, it } from "vitest";
import { PLUGIN } from "./driver.ts";
import { createWorld } from "./world.ts";

const script = { Ping: ["Pong"] };

it("goes from a first click through sign-in to a link, and manages threads whose chat is closed", async () => {
  const world = await createWorld({ script });
  const app = await world.launch();
  const { page, dialog } = app;
  await app.enablePlugin(PLUGIN);
  await app.enableBojuBot(world.bojubot);
  await app.finishLayout();
  await app.setDeltaPath(world.delta.path);

  world.ada.configure({ signedOut: true, login: "pending" });
  await page.getByLabel("Share chat to Delta").click();
  expect(await dialog.getByRole("alert").innerText()).toContain("not signed in");
  await app.screenshot("setup-signed-out");
  await app.press("Sign in");
  await expect.poll(world.delta.running).toContainEqual(expect.stringContaining("auth wait"));
  expect(await dialog.innerText()).toContain(world.ada.openedTabs()[0]);
  await app.screenshot("signing-in");
  await app.press("Cancel");
  await expect.poll(world.delta.running).toEqual([]);

  world.ada.configure({ login: "cancelled" });
  await page.getByLabel("Share chat to Delta").click();
  await dialog.getByRole("alert").waitFor();
  world.ada.configure({ login: "approved" });
  await app.press("Sign in");
  await dialog.getByText("Account: ada").waitFor();
  await app.screenshot("setup");
  await app.press("Copy diagnostics");
  await app.notice();
  const diagnostics = await app.clipboard();
  expect(JSON.parse(diagnostics)).toMatchObject({ account: "ok", git: "found" });
  expect(diagnostics).not.toMatch(/\bada\b|Field notes|\//);
  await app.press("Share chat…");
  await dialog.getByLabel("Audience").selectOption("My organization");
  const link = await app.confirmShare();
  await app.press("Done");

  world.ada.configure({ signedOut: true });
  await app.ask("Ping");
  expect(await app.notice()).toMatch(/sign/i);
  await app.panel().getByText("New chat").click();
  await app.menu("My threads");
  await dialog.getByText(/^Organization · \d+ unsent records$/).waitFor();
  await app.screenshot("my-threads-unsent");
  await app.press("Done");
  world.ada.configure({ signedOut: false });
  await expect
    .poll(() => world.graceSees(link))
    .toEqual(["user_message: Ping", "agent_message: Pong"]);

  await app.command("Delta Bridge: My threads");
  await app.screenshot("my-threads");
  await app.press("Pause");
  await dialog.getByText("Organization · Paused").waitFor();
  await app.press("Stop sharing…");
  await app.press("Stop sharing");
  await dialog.getByText("Private · Stopped").waitFor();
  await expect(world.newcomerOpens(link)).rejects.toMatchObject({ code: "not_visible" });
});

it("works offline, and forks or discards what Delta refuses", async () => {
  const world = await createWorld({ script });
  const app = await world.start();
  const link = await app.share();
  const grace = world.emulator.teammate("grace");
  const says = (pattern) => expect.poll(() => app.status.textContent()).toMatch(pattern);
  const arrives = (prompt) =>
    expect.poll(() => world.graceSees(link)).toContain(`user_message: ${prompt}`);
  async function offline(prompt, meanwhile) {
    await app.shows("Live in Delta");
    world.ada.configure({ offline: true });
    await app.ask(prompt);
    await expect.poll(() => JSON.stringify(world.ada.pendingRecords(link))).toContain("Pong");
    await says(/upload pending/);
    meanwhile?.();
    world.ada.configure({ offline: false });
  }
  function conflict() {
    grace.send(link, "Meanwhile");
    grace.finish(link);
  }

  await offline("Ping on the train");
  await arrives("Ping on the train");

  await offline("Ping to keep", conflict);
  await says(/^Offline changes refused/);
  await app.notice();
  await app.status.click();
  await app.screenshot("refused");
  await app.page.keyboard.press("Escape");
  await app.menu("Fork & Restore");
  expect(await app.notice()).toContain("a copy of the thread");
  expect(world.emulator.threads()).toHaveLength(2);
  await app.ask("Ping after the fork");
  await arrives("Ping after the fork");

  await offline("Ping to drop", conflict);
  await says(/^Offline changes refused/);
  expect(await app.page.locator(".notice [role=alert]").allInnerTexts()).toEqual([]);
  await app.menu("Discard Changes…");
  await app.screenshot("discard");
  await app.press("Discard Changes");
  await app.shows("Live in Delta");
  await app.ask("Ping after discarding");
  await arrives("Ping after discarding");
  expect((await world.graceSees(link)).join()).not.toContain("to drop");
});

it("signs in again, and continues in a new thread after a dead end", async () => {
  const world = await createWorld({ script });
  const app = await world.start();
  const link = await app.share();
  const arrives = (prompt, thread = link) =>
    expect.poll(() => world.graceSees(thread)).toContain(`user_message: ${prompt}`);

  world.ada.configure({ signedOut: true });
  await app.ask("Ping signed out");
  await app.notice();
  await app.menu("Sign in…");
  await arrives("Ping signed out");

  await app.shows("Live in Delta");
  world.ada.failNext("thread append", { code: "history_reset", retryable: false });
  await app.ask("Ping at a dead end");
  await app.notice();
  await app.menu("Continue in a new thread…");
  expect(await app.dialog.innerText()).toContain("Everyone in the thread's Delta organization");
  await app.screenshot("start-over");
  await app.press("Continue");
  expect(await app.notice()).toContain("new link");
  const next = await world.linkOf(app);
  expect(next).not.toBe(link);
  await arrives("Ping at a dead end", next);
});
