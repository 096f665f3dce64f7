import { globSync, readFileSync, rmSync } from "node:fs";
import { expect, it } from "vitest";
import { PLUGIN } from "./driver.ts";
import { createWorld } from "./world.ts";

const script = { Ping: ["Start at the north marsh."] };

/** Ada's shared chat after one turn, and where she is told of news. */
async function setup(more = {}) {
  const world = await createWorld({ script: { ...script, ...more } });
  const app = await world.start();
  await app.ask("Ping");
  const link = await app.share();
  return { world, link, grace: world.emulator.teammate("grace"), ...withNews(app) };
}

function withNews(app) {
  const { page } = app;
  const news = page.locator(".delta-bridge-unread-status:visible");
  return {
    ...{ app, news },
    dot: page.locator(".side-dock-ribbon-action.delta-bridge-has-unread"),
    notice: page.locator(".notice:has(.delta-bridge-news)"),
    counts: (...text) => expect.poll(() => news.allTextContents()).toEqual(text),
  };
}

const isOnShow = (row) =>
  row.evaluate((el) => {
    const { top } = el.getBoundingClientRect();
    const frame = el.closest(".delta-bridge-conversation").getBoundingClientRect();
    return top >= frame.top && top < frame.bottom;
  });

it("says who wrote, jumps to it, and notifies from the background", async () => {
  const { world, app, link, grace, news, dot, notice, counts } = await setup();
  const bo = world.emulator.teammate("bo");
  await app.ask("Ping of my own");
  for (const text of ["Is it flooded?", "Which path?"])
    grace.comment(link, { text, quote: "north marsh" });
  bo.send(link, "I need your answer by 5pm");
  bo.finish(link);
  await counts("3 new from Grace and Bo");
  await notice.getByText("Bo: I need your answer by 5pm").waitFor();
  expect([await notice.count(), await dot.count(), await app.notifications()]).toEqual([1, 1, []]);
  await app.screenshot("unread");

  await notice.getByRole("button", { name: "Show" }).click();
  await app.thread.locator(".delta-bridge-new", { hasText: "Is it flooded?" }).waitFor();
  await app.screenshot("unread-shown");
  await app.page.keyboard.press("End");
  await counts();
  expect([await notice.count(), await dot.count()]).toEqual([0, 0]);

  // What comes while the panel is on show behind another app has not been read.
  await app.setInBackground(true);
  grace.send(link, '<img src="x"> Still there?');
  await expect
    .poll(app.notifications)
    .toEqual([{ title: "1 new from Grace", body: "Click to read it in Obsidian." }]);
  expect(await notice.innerText()).toContain('<img src="x"> Still there?');
  await app.clickNotification();
  await counts();
  expect(await app.notifications()).toEqual([]);

  // A comment far above stays new for a reader who is at the end.
  await app.page.keyboard.press("End");
  for (let n = 1; n <= 15; n++) grace.reply(link, `Sighting ${n}`);
  grace.finish(link);
  await app.thread.getByText("Sighting 15").waitFor();
  grace.comment(link, { text: "And in March?", quote: "north marsh" });
  await counts("1 new from Grace");
  const comment = app.thread.locator(".mod-comment", { hasText: "And in March?" });
  expect(await isOnShow(comment)).toBe(false);
  await news.press("Enter");
  await counts();
  expect(await isOnShow(comment)).toBe(true);
});

it("covers a closed chat after a restart, opens it as that chat, and has a switch", async () => {
  const { world, link, grace, ...first } = await setup();
  await first.app.panel().getByText("New chat").click();
  await first.app.ask("Ping in another chat");
  await first.app.quit();
  grace.comment(link, { text: "While you were out", quote: "north marsh" });

  const { app, dot, notice, counts } = withNews(await world.restart());
  await counts("1 new from Grace");
  await notice.getByText("While you were out").waitFor();
  async function flip() {
    await app.openSettings();
    const row = app.dialog.locator(".setting-item", { hasText: "Tell me when teammates write" });
    await row.locator(".checkbox-container").click();
    await app.page.keyboard.press("Escape");
  }
  await flip();
  await counts();
  expect([await notice.count(), await dot.count()]).toEqual([0, 0]);
  await flip();
  await counts("1 new from Grace");
  expect(await notice.count()).toBe(0);

  await app.command("Delta Bridge: Show what is new");
  await app.thread.getByText("While you were out").waitFor();
  await app.shows("Live in Delta");
  await counts();

  await app.panel().getByText("New chat").click();
  await app.shows("Not shared");
  grace.send(link, "One more thing");
  grace.finish(link);
  await app.command("Delta Bridge: My threads");
  await app.dialog.getByText("1 new from Grace").waitFor();
  await app.screenshot("my-threads-unread");
  await app.press("Open");
  await app.thread.getByText("One more thing").waitFor();
  await app.shows("Live in Delta");
  expect(await app.thread.innerText()).not.toContain("Following");
  await counts();
});

it("counts on from the first release's read mark, and opens a tab while BojuBot is busy", async () => {
  const rest = Promise.withResolvers();
  const slow = { Slowly: [{ text: ["Po", rest.promise, "ng"] }] };
  const { world, link, grace, ...first } = await setup(slow);
  await first.app.panel().getByText("New chat").click();
  await first.app.ask("Ping in another chat");
  await first.app.quit();
  const seen = grace.send(link, "Read before the update");
  grace.finish(link);
  grace.send(link, "Not read yet");
  grace.finish(link);

  // That release kept one mark for each thread in local storage, and none in the state folder.
  const values = globSync(`${world.home}/**/values/*.json`);
  const marks = values.filter((path) => readFileSync(path, "utf8").includes("activeAtMs"));
  expect(marks).toHaveLength(1);
  rmSync(marks[0]);
  const { app, counts } = withNews(await world.launch());
  const key = `delta-bridge-seen:${await world.threadIdOf(link)}`;
  await app.page.evaluate((mark) => standIn.app.saveLocalStorage(...mark), [key, seen]);
  await app.enablePlugin(PLUGIN);
  await app.enableBojuBot(world.bojubot);
  await app.finishLayout();
  await counts("1 new from Grace");

  await app.command("BojuBot: Open chat");
  await app.send("Slowly");
  await app.panel().getByText("Po", { exact: true }).waitFor();
  await app.command("Delta Bridge: My threads");
  await app.press("Open");
  expect(await app.notice()).toContain("BojuBot is busy");
  await app.thread.locator(".mod-divider + .mod-author + *", { hasText: "Not read yet" }).waitFor();
  await counts();
  await app.screenshot("my-threads-busy");
  rest.resolve();
  await app.panel().getByText("Pong", { exact: true }).waitFor();
});
