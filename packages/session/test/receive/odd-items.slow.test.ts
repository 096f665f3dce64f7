import { expect, it } from "vitest";
import { readThread } from "../../src/index.ts";
import { threadMarkdown } from "../../src/render/markdown.ts";
import { threadNote } from "../../src/render/note.ts";
import { threadText } from "../../src/render/text.ts";
import { createWorld, said, start } from "../world.ts";

const UNREADABLE = "(This item could not be read.)";
const TOO_LARGE = "(This item is too large to show.)";

const inOrder = (text, ...parts) =>
  parts.filter((part) => text.includes(part)).sort((a, b) => text.indexOf(a) - text.indexOf(b));

it.each([
  ["text-date", "text-date"],
  ["malformed-item", UNREADABLE],
  ["item-without-id", UNREADABLE],
  ["malformed-comment", "(This comment could not be read.)"],
  ["long-tool-call", TOO_LARGE],
  ["deep-tool-call", TOO_LARGE],
  ["wide-tool-call", TOO_LARGE],
])("still gives context and notices a takeover after the oddity %s", async (oddity, shown) => {
  const world = createWorld();
  const { agent, session, url } = await world.share();
  const bo = world.emulator.teammate("bo");
  bo.send(url, "Try basil");
  bo.addOddity(url, oddity);
  bo.send(url, "Try thyme");
  bo.finish(url);
  const parts = ["Try basil", shown, "Try thyme"];
  await expect.poll(async () => (await agent.ask()).context).toContain("Try thyme");
  expect(inOrder(await agent.prompt("one"), ...parts)).toEqual(parts);

  // The oddity is in the snapshot of the next connection, and is no news there.
  world.ada.interruptWatches();
  agent.emit(start, said("two"));
  await session.flush();
  bo.send(url, "My turn");
  await expect.poll(() => session.state).toMatchObject({ takeover: { by: "Bo" }, working: "Bo" });
  expect(agent.stops).toBe(1);
  await expect.poll(() => session.upcoming().items).toMatchObject([{ text: "My turn" }]);

  const view = await readThread(url, { delta: world.cli("bo") });
  const drawings = [threadNote(view, { title: "Herbs", files: [] })];
  if (oddity !== "malformed-comment") {
    drawings.push(threadText(view.items()), threadMarkdown(view.items()));
  }
  for (const drawing of drawings) expect(drawing).toContain(shown);
});
