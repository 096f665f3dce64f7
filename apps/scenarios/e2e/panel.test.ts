import { createDeltaCli } from "@delta-bridge/delta-cli";
import { expect, it } from "vitest";
import { createWorld } from "./world.ts";

const SECRET = `ghp_${"a1B2".repeat(9)}`;
const PROMPT = "Get the garden plan ready for spring";
const CALENDAR = `| Plant | Sow indoors | Plant out |
| - | - | - |
| Tomatoes | ==20 March== | 15 May |
| Basil | 10 April | 20 May |

- [x] Check the dates in [[Garden]]
- [ ] Add both to [[Planting calendar]]

They need **eight weeks** indoors, so I am adding them to March`;
const tool = (name, input) => ({ tools: [{ name, input }] });
const edit = (file_path, old_string, new_string) =>
  tool("Edit", { file_path, old_string, new_string });

const setSidebar = (app, property, value) =>
  app.page
    .locator(".mod-right-split")
    .evaluate((el, style) => Object.assign(el.style, style), { [property]: value });

// The default setting runs last, so that its screenshots are the ones left for the docs.
it.for([true, false])("shows a chat and its teammates (everything: %s)", async (everything) => {
  const world = await createWorld({
    script: {
      [PROMPT]: [
        `Three things need attention before you sow.

1. Tomatoes have no planting date, only "in May".
2. They are missing from the planting calendar.
3. Both beds are fed from the compost, so turn it once more in April.

Basil, peppers, lettuce and chard are all planned. Where shall I begin?`,
      ],
      "Start with the tomato date": [
        { thinking: "The frost date decides.", ...tool("Read", { file_path: "Notes/Garden.md" }) },
        tool("Agent", { description: "Check frost dates", prompt: "Find the last frost" }),
        edit("Notes/Garden.md", "tomatos in May, after the last frost", "tomatoes after 15 May"),
        "Tomatoes now go out after 15 May, five days clear of the latest frost. I fixed their spelling too.",
      ],
      "Find the last frost": ["The latest frost in your journal was on 10 May.\n\n"],
      "Carry on": ["Done."],
    },
  });
  const app = await world.start();
  const { thread, page } = app;
  await page.setViewportSize({ width: 1100, height: 906 });
  await app.ask(PROMPT);
  await app.ask("Start with the tomato date");
  const link = await app.share({ everything });
  await app.menu("Show thread");
  await thread.getByText("Organization", { exact: true }).waitFor();
  await thread.locator('[data-line="added"]', { hasText: "tomatoes after 15 May" }).waitFor();
  expect(await thread.textContent()).not.toMatch(/tokens|No turn|\bhere\b/i);
  expect(await thread.textContent()).not.toContain("The frost date decides.");

  const grace = world.emulator.teammate("grace");
  const presence = new AbortController();
  const producer = { source: "another-agent", externalId: "grace" };
  const watch = createDeltaCli(world.emulator.computer("grace")).watch(link, {
    ...{ producer, participate: "Claude Code", signal: presence.signal },
  });
  const present = Array.fromAsync(watch);
  const lines = { firstLine: 3, lastLine: 3, lines: "Plant tomatoes after 15 May." };
  const text = "The south bed warms up a week earlier.";
  grace.comment(link, { path: "Notes/Garden.md", ...lines, text });
  grace.send(link, "Add **tomatoes** to the planting calendar");
  grace.reply(link, CALENDAR, { open: true });
  await thread.getByText("Sending a prompt takes over").waitFor();
  await thread.getByLabel("Grace is here").waitFor();
  await thread.locator(".mod-aside:has([data-line=added]) + .mod-comment").waitFor();
  await thread.getByText("2 items for your next prompt").waitFor();
  await app.screenshot("panel-stacked");
  const heightOf = async (locator) => (await locator.boundingBox()).height;
  expect(await heightOf(thread)).toBeLessThan(906 / 2);
  expect(await heightOf(thread.getByRole("region"))).toBeGreaterThan((await heightOf(thread)) / 2);
  // In a low window too, nothing slips under the status bar.
  await page.setViewportSize({ width: 1100, height: 380 });
  const reply = await thread.getByLabel("Reply", { exact: true }).boundingBox();
  expect(reply.y + reply.height).toBeLessThanOrEqual((await app.status.boundingBox()).y);
  await page.setViewportSize({ width: 1100, height: 906 });
  await page.evaluate(() => {
    const { workspace } = standIn.app;
    void workspace.openLinkText("Notes/Garden.md");
    workspace.dragToMain(workspace.getLeavesOfType("bojubot-chat")[0], "BojuBot");
  });
  await setSidebar(app, "width", "460px");
  await thread.locator(".is-streaming strong", { hasText: "eight weeks" }).waitFor();
  await page.locator(".delta-bridge-unread-status").waitFor({ state: "hidden" });
  await app.screenshot("panel");
  presence.abort();
  await present;

  await setSidebar(app, "width", "300px");
  expect(await thread.locator(".delta-bridge-strays .mod-child").count()).toBe(0);
  await thread.locator(".mod-child").getByText("Check frost dates").click();
  const childSays = everything ? "10 May" : "Check frost dates";
  await thread.locator(".mod-child .mod-message", { hasText: childSays }).waitFor();
  if (everything) {
    await thread.getByText("Thought").click();
    await thread.getByText("The frost date decides.").waitFor();
  } else {
    expect(await thread.textContent()).not.toMatch(/Thought|10 May/);
  }
  await thread.getByText("2 items for your next prompt").click();
  await thread.locator(".delta-bridge-excerpt", { hasText: "Grace Add tomatoes to" }).waitFor();
  await thread.getByText("1 file changed").click();
  await page.locator(".nav-files-container").getByText("Compost").click();
  await thread.getByRole("button", { name: /Garden.md/ }).click();
  await expect.poll(() => page.locator(".inline-title").textContent()).toBe("Garden");

  await thread.getByLabel("Reply", { exact: true }).fill(`Use ${SECRET} for the seed shop`);
  await page.keyboard.press("Enter");
  await thread.getByText("1 part masked").waitFor();
  await thread.locator(".mod-message", { hasText: "for the seed shop" }).waitFor();
  expect((await world.graceSees(link)).join()).not.toContain(SECRET);
  expect(await thread.innerText()).toContain("Grace is working");
  await app.screenshot("panel-narrow");

  await thread.getByLabel("Leave out").first().click();
  await thread.getByText("1 item for your next prompt").waitFor();
  grace.finish(link);
  await app.ask("Carry on");
  expect(world.model.requests.at(-1).prompt).toContain("Add **tomatoes** to the planting calendar");
  expect(world.model.requests.at(-1).prompt).not.toContain(text);

  await thread.locator(".mod-message", { hasText: "Done." }).waitFor();
  await setSidebar(app, "display", "none");
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  grace.send(link, "Peppers next");
  await page.locator(".mod-message", { hasText: "Peppers next" }).waitFor({ state: "attached" });
  await setSidebar(app, "display", "");
  await thread.locator(".mod-divider + .mod-author + *", { hasText: "Peppers next" }).waitFor();

  await thread.getByLabel("More", { exact: true }).click();
  expect(await page.locator(".menu").innerText()).toMatch(/Hand off.*Save as note.*Ask priv/s);
  await page.locator(".menu").getByText("Pause sharing").click();
  await thread.getByText("Resume sharing").waitFor();
  await app.screenshot("panel-paused");
  await thread.getByText("Resume sharing").click();
  await thread.getByText("Live", { exact: true }).waitFor();

  await app.panel().getByText("New chat").click();
  await thread.getByText("This chat is not shared").waitFor();
  await app.screenshot("panel-empty");
  await expect.poll(world.delta.running).toEqual([]);
});

it("opens no file outside the vault, whatever the thread says was changed", async () => {
  const world = await createWorld();
  const { link, grace } = await world.graceShares();
  const changes = [{ operation: "modify", path: world.delta.path }];
  grace.send(link, "Tidy up");
  grace.toolCall(link, { title: "Edit a file", content: [{ type: "diff", changes }] });
  const app = await world.start();
  await app.openJoin(link);
  await app.press("Join");
  expect(await app.notice()).toContain("Joined without files.");
  await app.menu("Show thread");
  await app.thread.getByText("1 file changed").click();
  await app.thread.getByRole("button", { name: /Delta app/ }).click();
  expect(await app.notice()).toBe("That file is not in this vault.");
});

it("changes a few nodes for an update to 10,000 items, and keeps the reader's place", async () => {
  const world = await createWorld();
  const { link, grace } = await world.graceShares();
  const records = Array.from({ length: 10_000 }, (_, index) => {
    const content = [{ type: "text", text: `Sighting ${index}` }];
    const update = { sessionUpdate: "agent_message", messageId: `m${index}`, content };
    return JSON.stringify({ schemaVersion: 1, sequence: index + 1, update });
  });
  await createDeltaCli(world.emulator.computer("grace")).append(link, records, {
    ...{ source: "survey", externalId: "all", producerName: "Surveyor" },
  });
  const app = await world.start();
  const { thread, page } = app;
  await app.command("Delta Bridge: Join thread");
  await app.dialog.getByLabel("Thread", { exact: true }).fill(link);
  await app.dialog.getByLabel("How to take part").selectOption("Follow only");
  await app.press("Follow");
  const scroller = thread.getByRole("region", { name: "Conversation" });
  const message = (text) => scroller.getByText(text, { exact: true });
  const pxBelow = () => scroller.evaluate((el) => el.scrollHeight - el.scrollTop - el.clientHeight);
  await message("Sighting 9999").waitFor();
  expect(await scroller.locator("> *").count()).toBe(200);

  grace.send(link, "Count them");
  const id = grace.reply(link, "Herons.\n\nSo far", { open: true });
  await message("So far").waitFor();
  await thread.getByText("Grace is working").waitFor();
  await scroller.evaluate((el) => {
    window.changes = 0;
    const options = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((records) => (window.changes += records.length)).observe(el, options);
  });
  grace.edit(link, id, "Herons.\n\nSo far 12");
  await message("So far 12").waitFor();
  expect(await page.evaluate(() => window.changes)).toBe(1);
  // A row comes, a row goes, and the message before it loses its cursor.
  grace.reply(link, "And one egret");
  await message("And one egret").waitFor();
  expect(await page.evaluate(() => window.changes)).toBe(1 + 3);
  expect(await pxBelow()).toBeLessThan(2);

  await scroller.evaluate(async (el) => {
    for (let px = 0; px < 10; px++) {
      el.scrollTop--;
      await new Promise(requestAnimationFrame);
    }
  });
  expect(await pxBelow()).toBeGreaterThan(8);
  await expect
    .poll(async () => {
      await scroller.evaluate((el) => (el.scrollTop = 0));
      return message("Sighting 9700").count();
    })
    .toBe(1);
  await message("Sighting 9760").evaluate((el) => el.scrollIntoView({ block: "center" }));
  const place = await message("Sighting 9760").boundingBox();
  grace.comment(link, { text: "Was it ringed?", quote: "Sighting 1234" });
  grace.createChild(link, "Ring numbers");
  await thread.getByLabel("Follow Ring numbers").waitFor();
  expect(await message("Sighting 9760").boundingBox()).toEqual(place);
  expect(await scroller.locator("> *").count()).toBe(200);

  await thread.getByLabel("Go to the latest").click();
  await thread.getByText("Grace commented further up").click();
  await message("Was it ringed?").waitFor();
  await app.screenshot("panel-long");
  grace.revoke(link, "ada");
  await thread.getByRole("alert").waitFor();
  await app.screenshot("panel-problem");
});
