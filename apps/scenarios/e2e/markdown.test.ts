import { once } from "node:events";
import { createServer } from "node:http";
import { HOSTILE_MARKDOWN, HOSTILE_PIECES, MARKDOWN_SAMPLE } from "@delta-bridge/fixtures";
import * as fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { createWorld } from "./world.ts";

/** Ada looks at her own shared chat, in which Grace is about to write. */
async function openThread() {
  const world = await createWorld({ script: { Ping: ["Pong"] } });
  const app = await world.start();
  await app.ask("Ping");
  const link = await app.share();
  await app.menu("Show thread");
  await app.thread.getByText("Pong").waitFor();
  return { world, app, link, grace: world.emulator.teammate("grace") };
}

/** A site with one image, which counts its visitors. */
async function startSite() {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.setHeader("content-type", "image/svg+xml");
    response.end('<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>');
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

it("draws every kind of Markdown, acts only on a click, and saves it unchanged", async () => {
  const { world, app, link, grace } = await openThread();
  const { page, thread } = app;
  const site = await startSite();
  // Tall enough for the whole sample, in a sidebar of 300 px.
  await page.setViewportSize({ width: 700, height: 2700 });
  await page.locator(".mod-right-split").evaluate((el) => void (el.style.width = "300px"));
  await page.evaluate(() => void (window.open = (url) => void (window.opened = url)));
  grace.send(link, "Plan the spring");
  grace.reply(link, MARKDOWN_SAMPLE);
  const sample = thread.locator(".delta-bridge-markdown", { hasText: "Spring plan" });
  const texts = (selector) => sample.locator(selector).allTextContents();
  await expect.poll(() => sample.locator("mjx-container").count()).toBe(3);
  await expect.poll(() => texts('[data-token="keyword"]')).toEqual(["let", "u8", "const"]);
  expect(await texts('td[data-align="right"]')).toEqual(["60", "85"]);
  expect(await texts("ol ul ul p")).toEqual(["Twice"]);
  expect(await texts("blockquote blockquote")).toEqual(["Always."]);
  expect(await texts("mark")).toEqual(["Sow early"]);
  expect(await texts("code")).toContain("List<T>");
  expect(await sample.getByRole("checkbox", { checked: true }).count()).toBe(1);
  await sample.getByText("Spring plan").scrollIntoViewIfNeeded();
  await app.screenshot("markdown");

  expect(await sample.getByText("Mulch keeps").isVisible()).toBe(false);
  await sample.getByText("Folded advice").click();
  await sample.getByText("Mulch keeps").waitFor();
  await sample.getByLabel("Copy code").first().click();
  expect(await app.clipboard()).toBe("let rows: Vec<u8> = vec![1];");
  await sample.getByRole("link", { name: "the docs" }).click();
  expect(await page.evaluate(() => window.opened)).toBe("https://example.com/docs?a=1&b=2");
  await sample.getByRole("link", { name: "the beds" }).press("Enter");
  await page.locator(".inline-title", { hasText: "Garden" }).waitFor();

  const active = [
    `![Map](${site.url}/map.svg) [[Nowhere]] [run](obsidian://open)`,
    `<img src="${site.url}/html.svg">`,
    `$\\style{background:url(${site.url}/tex.svg)}{x}$`,
    "```dataviewjs\nrun()\n```",
  ];
  grace.reply(link, active.join("\n\n"));
  grace.finish(link);
  const hostile = thread.locator(".delta-bridge-markdown", { hasText: "Nowhere" });
  await hostile.getByRole("link", { name: "Nowhere" }).click();
  await page.locator(".notice", { hasText: "“Nowhere” is not in this vault." }).waitFor();
  expect(await hostile.locator("img, [href], [style], mjx-container").count()).toBe(0);
  expect(await hostile.getByRole("link").allTextContents()).not.toContain("run");
  await app.screenshot("markdown-inert");
  expect(site.requests).toEqual([]);
  await hostile.getByRole("button", { name: "Load image from 127.0.0.1" }).click();
  await expect.poll(() => hostile.locator("img").evaluate((el) => el.naturalWidth)).toBe(40);
  expect(site.requests).toEqual(["/map.svg"]);

  await app.command("Delta Bridge: Save as note");
  await page.locator(".cm-content", { hasText: "Spring plan" }).waitFor();
  const note = await world.read(
    await page.evaluate(() => standIn.app.workspace.getActiveFile().path),
  );
  expect(note).toContain(MARKDOWN_SAMPLE);
  expect(note.replace(MARKDOWN_SAMPLE, "")).not.toMatch(/!\[|<img|dataviewjs|\\style/);
});

const INERT_TAGS =
  /^(p|h[1-6]|blockquote|[uo]l|li|[hb]r|table|thead|tbody|t[rhd]|strong|em|s|mark|code|pre|span|div|details|summary|a|button|mjx-.*)$/;
const INERT_ATTRIBUTES = /^(class|role|title|tabindex|start|open|aria-.*|data-.*)$/;

it("puts no element or attribute in the page that could run or load, for any mix of attacks", async () => {
  const { app, link, grace } = await openThread();
  const mix = fc.string({ unit: fc.constantFrom(...HOSTILE_PIECES), maxLength: 25, size: "max" });
  const texts = [...HOSTILE_MARKDOWN, ...(await fc.sample(mix, { seed: 1, numRuns: 100 }))];
  const requests = [];
  app.page.on("request", (request) => requests.push(request.url()));
  grace.send(link, "First");
  for (const text of [...texts, "Last"]) grace.reply(link, text);
  await app.thread.getByText("Last", { exact: true }).waitFor();
  // Only a window of rows is drawn, and it must hold them all.
  await app.thread.getByText("First", { exact: true }).waitFor();

  const drawn = await app.thread
    .locator(".delta-bridge-markdown :not(.svg-icon, .svg-icon *)")
    .evaluateAll((all) => all.map((el) => [el.localName, ...el.getAttributeNames()]));
  const tags = [...new Set(drawn.map(([tag]) => tag))];
  const attributes = [...new Set(drawn.flatMap((each) => each.slice(1)))];
  expect(tags).toEqual(expect.arrayContaining(["a", "pre", "table", "button"]));
  expect(tags.filter((tag) => !INERT_TAGS.test(tag))).toEqual([]);
  expect(attributes.filter((name) => !INERT_ATTRIBUTES.test(name))).toEqual([]);
  // Obsidian loads its own highlighter for the first code block.
  expect(requests.filter((url) => !/^file:.*\/prismjs\//.test(url))).toEqual([]);
});

it("keeps the rows of a long table while more of it streams in", async () => {
  const { app, link, grace } = await openThread();
  const rows = (from, count) =>
    Array.from({ length: count }, (_, n) => `| ${from + n} | **Basil** | \`bed\` | sun |\n`).join(
      "",
    );
  grace.send(link, "List them all");
  const head = "| No. | Plant | Place | Needs |\n|-|-|-|-|\n";
  const id = grace.reply(link, head + rows(0, 1000), { open: true });
  const table = app.thread.locator("tbody");
  await table.locator("tr:nth-child(1000)").waitFor();
  await table.evaluate((el) => {
    window.changes = [];
    const note = ({ target, addedNodes, removedNodes }) =>
      window.changes.push(
        target === el && addedNodes.length === 1 && removedNodes.length === 0
          ? "row added"
          : "redrawn",
      );
    new MutationObserver((all) => all.forEach(note)).observe(el, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  for (let row = 1000; row < 1010; row++) {
    grace.edit(link, id, head + rows(0, row + 1));
    await table.locator(`tr:nth-child(${row + 1})`).waitFor();
  }
  expect(await app.page.evaluate(() => window.changes)).toEqual(Array(10).fill("row added"));
});
