import { createDeltaCli } from "@delta-bridge/delta-cli";
import { expect, it } from "vitest";
import { createWorld } from "./world.ts";

const text = (text) => ({ type: "text", text });
const FORMATTED = `[snipe 1](https://example.com/snipe) and [[Snipe|snipe 2]]

| Bird | Seen |
| ---- | ---- |
| Rook | snipe 3 |

> [!note]- Folded
> snipe 4`;

it("finds words anywhere in a thread, drawn or not, and reaches both ends by keys", async () => {
  const world = await createWorld();
  const { link, grace } = await world.graceShares();
  const log = Array.from({ length: 700 }, (_, n) => (n === 650 ? "a bittern" : `line ${n}`));
  const updates = Array.from({ length: 600 }, (_, n) => {
    const content = [text(n === 20 ? "One **Bittern** in the reeds" : `Sighting ${n}`)];
    return { sessionUpdate: "agent_message", messageId: `m${n}`, content };
  });
  const records = updates.map((update, index) =>
    JSON.stringify({ schemaVersion: 1, sequence: index + 1, update }),
  );
  const content = [{ type: "content", content: text(log.join("\n")) }];
  grace.send(link, "Read the log");
  grace.toolCall(link, { title: "Read the survey log", content });
  grace.finish(link);
  await createDeltaCli(world.emulator.computer("grace")).append(link, records, {
    ...{ source: "survey", externalId: "all", producerName: "Surveyor" },
  });
  grace.comment(link, { text: "Was it a bittern too?", quote: "Sighting 333" });

  const app = await world.start();
  const { thread, page } = app;
  const { keyboard } = page;
  await app.openJoin(link);
  await app.press("Join");
  await app.notice();
  const field = thread.getByLabel("Words to find");
  const counts = (count) => thread.getByRole("search").getByText(count).waitFor();
  /** The current match, if nothing hides or covers it. */
  const current = () =>
    page.evaluate(() => {
      const [match] = CSS.highlights.get("delta-bridge-current-match") ?? [];
      if (!match) return undefined;
      const range = new Range();
      range.setStart(match.startContainer, match.startOffset);
      range.setEnd(match.endContainer, match.endOffset);
      const { x, y, height } = range.getClientRects()[0];
      const el = document.elementFromPoint(x + 2, y + height / 2);
      return el.contains(match.startContainer) && `${range} in ${el.textContent}`;
    });

  await page.locator(".mod-right-split").evaluate((el) => (el.style.width = "300px"));
  await app.menu("Show thread");
  await thread.getByText("Sighting 599").waitFor();
  await keyboard.press("Home");
  await thread.getByText("Where do we begin?").waitFor();
  await keyboard.press("End");
  await thread.getByText("Sighting 599").waitFor();

  await keyboard.press("Control+f");
  await keyboard.type("bittern");
  await counts("3 of 3");
  await expect.poll(current).toBe("bittern in Was it a bittern too?");
  await app.screenshot("find");
  await keyboard.press("Enter");
  await counts("1 of 3");
  await expect.poll(current).toBe("bittern in a bittern");
  await app.screenshot("find-folded");
  await thread.getByLabel("Next match").click();
  await expect.poll(current).toBe("Bittern in Bittern");

  grace.send(link, "Another bittern");
  await counts("2 of 4");
  expect(await current()).toBe("Bittern in Bittern");

  // In the field, Home moves the cursor.
  await field.press("Home");
  await keyboard.type("one ");
  await counts("1 of 1");
  await expect.poll(current).toMatch(/^One Bittern in/);
  await keyboard.type("x");
  await counts("No matches");
  await keyboard.press("Escape");
  await field.waitFor({ state: "hidden" });
  expect(await page.evaluate(() => CSS.highlights.size)).toBe(0);
  await keyboard.press("End");
  await thread.getByText("Another bittern").waitFor();

  await app.type("Notes/Garden.md", "");
  await keyboard.press("Control+f");
  expect(await field.isVisible()).toBe(false);
  await app.command("Delta Bridge: Find in thread");
  await field.waitFor();
  await keyboard.type("north marsh");
  await expect.poll(current).toBe("north marsh in Start at the north marsh.");

  const coloured = () =>
    page.evaluate(() =>
      Array.from(CSS.highlights.get("delta-bridge-match") ?? [], (match) => match.startOffset),
    );
  await field.fill("egret");
  await counts("No matches");
  const id = grace.reply(link, "An egret", { open: true });
  await counts("1 of 1");
  await field.press("Enter");
  await expect.poll(coloured).toEqual([3]);
  grace.edit(link, id, "An egret and an egret");
  await counts("1 of 2");
  await expect.poll(coloured).toEqual([3, 16]);

  grace.reply(link, FORMATTED);
  await field.fill("snipe");
  for (const [index, words] of ["snipe 1", "snipe 2", "snipe 3", "snipe 4"].entries()) {
    await counts(`${index + 1} of 4`);
    await expect.poll(current).toBe(`snipe in ${words}`);
    await keyboard.press("Enter");
  }
});
