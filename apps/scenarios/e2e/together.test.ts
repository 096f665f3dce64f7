import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { createWorld } from "./world.ts";

const HOSTILE = '<img src="x" onerror="throw 1"> **Bold** claim';
const SHOWN = HOSTILE.replaceAll("**", "");

it("joins with files, works, is taken over, posts and leaves", async () => {
  const never = Promise.withResolvers();
  const write = { name: "Write", input: { file_path: "Route.md", content: "North marsh" } };
  const world = await createWorld({
    script: {
      "Ping in private": ["Pong"],
      "Write the route": [{ tools: [write] }, "The route is written."],
      "Check the tides": [{ text: ["Checking", never.promise] }],
    },
  });
  const { link, grace } = await world.graceShares({ files: true });
  const app = await world.start();
  await app.ask("Ping in private");

  await app.command("Delta Bridge: Join thread");
  await app.dialog.getByLabel("Thread", { exact: true }).fill(`Have a look (${link}).`);
  expect(await app.dialog.innerText()).toMatch(
    /goes to everyone in the thread.*Sent.*Your prompts.*Stays on this computer.*thoughts/s,
  );
  await app.dialog.getByLabel("Put the files in").selectOption("A folder outside the vault");
  world.ada.failNext("thread mount", { code: "failed", retryable: false });
  await app.press("Join");
  await app.dialog.getByRole("button", { name: "Join without files" }).waitFor();
  await app.screenshot("join-failed");
  expect(await app.panel().innerText()).toContain("Pong");
  await app.press("Join");
  expect(await app.notice()).toContain("Joined with its files.");
  await app.shows("Live in Delta");

  await app.ask("Write the route");
  expect(world.model.requests.at(-1).prompt).toContain("Start at the north marsh.");
  await expect.poll(() => JSON.stringify(world.emulator.files(link))).toContain("Route.md");

  await app.send("Check the tides");
  await expect.poll(() => world.graceSees(link)).toContain("user_message: Check the tides");
  grace.send(link, "I will do the tides");
  await app.replied();
  await app.shows("Grace took over, nothing was undone");
  await app.status.click();
  expect(await app.page.locator(".menu").innerText()).not.toMatch(/Share chat|Stop sharing/);
  await app.screenshot("takeover");
  await app.page.keyboard.press("Escape");
  expect(await app.page.locator(".notice:not(:has(.delta-bridge-news))").count()).toBe(1);
  expect(await app.notice()).toMatch(/^Grace took over.*had finished still stand/);

  await app.menu("Post to thread…");
  await app.thread.locator("textarea:focus").waitFor();
  await app.page.keyboard.type("High tide is at noon\n");
  await app.thread.locator(".mod-message", { hasText: "High tide is at noon" }).waitFor();
  await app.thread.getByText("Grace is working").waitFor();
  await app.screenshot("thread");
  await app.menu("Stop current turn");
  await app.thread.getByText("Grace is working").waitFor({ state: "detached" });

  await app.thread.getByText("1 file changed").click();
  await app.file("Route.md").getByText("Open").click();
  await app.dialog.getByText("North marsh").waitFor();
  expect(await app.dialog.innerText()).toContain("Read-only");
  await app.page.keyboard.press("Escape");

  await app.menu("Pause sharing");
  await app.shows("Sharing paused");
  await app.menu("Resume sharing");
  await app.press("Resume sharing");
  await expect.poll(() => app.status.textContent()).not.toContain("paused");

  await app.menu("Leave thread…");
  expect(await app.dialog.innerText()).toContain("The folder stays on this computer");
  const folder = await app.dialog.locator("code").innerText();
  expect(folder).not.toContain(world.vault);
  await app.screenshot("leave");
  await app.press("Leave thread");
  expect(await app.notice()).toBe("You left the thread.");
  await app.shows("Left the thread");
  await expect.poll(world.delta.running).toEqual([]);
  expect(await readFile(join(folder, "Route.md"), "utf8")).toBe("North marsh");
  expect((await world.graceSees(link)).join()).not.toContain("private");
});

it("follows a thread and its child as text, then joins in a panel that it opens", async () => {
  const world = await createWorld();
  const { link, grace } = await world.graceShares();
  const app = await world.start();
  await app.panel().getByText("Close").click();
  async function enter(reference, how, button) {
    await app.command("Delta Bridge: Join thread");
    await app.dialog.getByLabel("Thread", { exact: true }).fill(reference);
    await app.dialog.getByLabel("How to take part").selectOption(how);
    await app.press(button);
    await app.dialog.waitFor({ state: "detached" });
  }

  await enter(link, "Follow only", "Follow");
  await enter(link.split("/").at(-1), "Follow only", "Follow");
  expect(await app.page.locator(".delta-bridge-thread").count()).toBe(1);
  grace.send(link, HOSTILE);
  grace.toolCall(link, { title: "Read Garden.md" });
  grace.comment(link, { text: "Is it flooded in March?", quote: "north marsh" });
  grace.send(grace.createChild(link, "Tide tables"), "Find the tides");
  await app.thread.getByText(SHOWN).waitFor();
  await app.thread.getByText("Is it flooded in March?").waitFor();
  await app.thread.getByLabel("Follow Tide tables").waitFor();
  await app.screenshot("follow");

  await app.thread.getByLabel("Follow Tide tables").click();
  await app.thread.getByText("Find the tides").waitFor();
  await app.thread.getByText("Leave thread…").click();
  await app.press("Leave thread");
  expect(await app.notice()).toBe("You left the thread.");
  await app.thread.getByText(SHOWN).waitFor();

  await enter(link, "Join without files", "Join");
  expect(await app.notice()).toContain("Joined without files.");
  await app.shows("Grace is working, a prompt takes over");

  grace.revoke(link, "ada");
  await app.thread.getByRole("alert").getByText("ask the thread's owner").waitFor();
  await app.screenshot("revoked");
  await expect.poll(world.delta.running).toEqual([]);
});
