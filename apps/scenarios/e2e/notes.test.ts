import { readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readThread } from "@delta-bridge/session";
import { createDeltaCli } from "@delta-bridge/delta-cli";
import { privatePhrase } from "@delta-bridge/fixtures";
import { expect, it } from "vitest";
import { createWorld } from "./world.ts";

const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

async function rightClick({ page }, target, name) {
  await target.click({ button: "right" });
  await page.locator(".menu-item").getByText(name, { exact: true }).click();
}

const fileRow = ({ page }, path) => page.locator(`.tree-item-self[data-path="${path}"]`);

it("posts notes, hands off and asks privately from a shared chat", async () => {
  const write = { name: "Write", input: { file_path: "Route.md", content: "North marsh" } };
  const world = await createWorld({
    script: { "Write the route": [{ tools: [write] }, "Written."], "Sum it up": ["A route."] },
  });
  const inVault = (path) => join(world.vault, path);
  await writeFile(inVault("Gate.md"), "Hinges\n\nDB_PASSWORD=hunter2hunter2\n\nOil them in May.");
  await writeFile(inVault("Salary.md"), "---\nprivate: true\n---\n84,000");
  await writeFile(inVault("Map.png"), PIXEL, "base64");
  await writeFile(inVault("Scan.pdf"), Buffer.from([0x25, 0xff, 0xfe]));
  const app = await world.start();
  const preview = app.dialog.getByRole("region", { name: "Preview" });
  await app.command("Delta Bridge: Post note or selection");
  expect(await app.notice()).toContain("There is no thread to post to.");
  await app.ask("Write the route");
  const link = await app.share();
  const expected = [];
  async function post() {
    expected.push(await preview.textContent());
    await app.press("Post");
    expect(await app.notice()).toBe("Posted.");
  }

  await fileRow(app, "Gate.md").click();
  await app.command("Delta Bridge: Post note or selection");
  expect(await preview.textContent()).toMatch(/^Snapshot of Gate.md:\n\nHinges.*in May\.$/s);
  expect(await preview.textContent()).not.toContain("hunter2");
  await app.screenshot("post-note");
  await writeFile(inVault("Gate.md"), "Written after the preview");
  await post();

  const editor = app.page.locator(".cm-content", { hasText: "Written after" });
  await editor.dblclick({ position: { x: 10, y: 10 } });
  // The editor hears of a selection a moment after the click.
  await app.page.waitForFunction(() => standIn.app.workspace.activeEditor.editor.getSelection());
  await app.command("Delta Bridge: Post note or selection");
  expect(await preview.textContent()).toBe("Selection from Gate.md:\n\nWritten");
  await post();

  await fileRow(app, "_claude-context.md").click();
  await rightClick(app, app.page.locator(".cm-content"), "Post note to Delta…");
  expect(await preview.textContent()).toContain(privatePhrase);
  const postButton = app.dialog.getByRole("button", { name: "Post", exact: true });
  expect(await postButton.isDisabled()).toBe(true);
  await app.screenshot("post-private");
  await app.dialog.evaluate((el) => (el.style.width = "300px"));
  await app.screenshot("post-private-narrow");
  await app.dialog.locator(".checkbox-container").click();
  expect(await postButton.isDisabled()).toBe(false);
  await app.press("Cancel");

  await rightClick(app, fileRow(app, "Salary.md"), "Post note to Delta…");
  await app.dialog.getByText("Marked as private").waitFor();
  expect(await postButton.isDisabled()).toBe(true);
  await app.press("Cancel");

  await rightClick(app, fileRow(app, "Scan.pdf"), "Post attachment to Delta…");
  expect(await app.notice()).toContain("That kind of file cannot be posted.");
  await rightClick(app, fileRow(app, "Map.png"), "Post attachment to Delta…");
  await app.dialog.getByText("Nothing in an image is masked").waitFor();
  await app.screenshot("post-image");
  await post();

  await app.command("Delta Bridge: Hand off");
  const box = app.thread.locator("textarea:focus");
  await expect.poll(() => box.inputValue()).toContain("What comes next:");
  await app.page.keyboard.insertText("Walk it");
  await app.screenshot("hand-off");
  await app.page.keyboard.press("Enter");
  expected.push("Handing off.\n\nFiles changed:\n- Route.md (new)\n\nWhat comes next:\n- Walk it");

  const delta = createDeltaCli(world.emulator.computer("grace"));
  const messages = async () =>
    (await readThread(link, { delta })).items().filter(({ kind }) => kind === "user_message");
  await expect.poll(messages).toHaveLength(expected.length + 1);

  await app.command("Delta Bridge: Save as note");
  await app.page.locator(".cm-content", { hasText: "- [[Route]]" }).waitFor();

  await app.command("Delta Bridge: Ask privately");
  await app.press("Ask privately");
  expect(await app.notice()).toContain("in a new chat");
  await app.ask("Sum it up");
  expect(JSON.stringify(world.model.requests.at(-1))).toContain("Oil them in May.");
  const [, ...posts] = await messages();
  expect(posts.map(({ content }) => content.text)).toEqual(expected);
});

it("follows from a link, saves a note, keeps additions and continues from it", async () => {
  const world = await createWorld();
  const { link, grace } = await world.graceShares();
  const inVault = (path) => join(world.vault, path);
  await writeFile(inVault("Spring survey.md"), "Another note");
  const app = await world.start();
  const linkField = app.dialog.getByLabel("Thread", { exact: true });

  const url = `obsidian://delta-bridge?join=${encodeURIComponent(link)}`;
  await app.page.evaluate((url) => standIn.app.openUrl(url), url);
  await app.page.keyboard.press("Enter");
  expect(await linkField.inputValue()).toBe(link);
  expect(world.threadCommands()).toEqual([]);
  await app.dialog.getByLabel("How to take part").selectOption("follow");
  await app.dialog.locator(".mod-cta").click();
  await app.thread.getByText("Start at the north marsh.").waitFor();

  await app.command("Delta Bridge: Save as note");
  await expect.poll(() => app.page.locator(".inline-title").textContent()).toBe("Spring survey 2");
  const first = await readFile(inVault("Spring survey 2.md"), "utf8");
  expect(first).toContain(`---\ndelta-link: ${link}\n`);
  expect(first).toContain("Start at the north marsh.");
  expect(await readFile(inVault("Spring survey.md"), "utf8")).toBe("Another note");

  const moved = inVault("Notes/Survey.md");
  await rename(inVault("Spring survey 2.md"), moved);
  await writeFile(moved, `${first.replace("---\n", "---\nstatus: open\n")}\nBring boots.\n`);
  await fileRow(app, "Notes/Survey.md").waitFor();
  grace.send(link, "See [[Garden]], not ![[Compost]]");
  await app.thread.getByText("Compost").waitFor();
  await app.command("Delta Bridge: Save as note");
  expect(await app.notice()).toBe("Updated “Survey”.");
  const second = await readFile(moved, "utf8");
  expect(second).toMatch(/^---\nstatus: open\n.*\nBring boots.\n$/s);
  expect(second).toContain("See [[Garden]], not !\u2060[[Compost]]");
  expect(second.match(/north marsh/g)).toHaveLength(1);

  await app.command("Delta Bridge: Ask privately");
  await app.press("Ask privately");
  expect(await app.notice()).toContain("in the open chat");

  await fileRow(app, "Notes/Survey.md").click();
  await rightClick(app, fileRow(app, "Notes/Survey.md"), "Continue here…");
  expect(await linkField.inputValue()).toBe(link);
  await app.press("Cancel");
  await app.command("Delta Bridge: Continue here");
  expect(await linkField.inputValue()).toBe(link);
});
