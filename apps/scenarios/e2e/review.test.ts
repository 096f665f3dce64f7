import { expect, it } from "vitest";
import { graceMounts } from "./teammate.ts";
import { createWorld } from "./world.ts";

const TOKEN = `ghp_${"aB3dE6gH9".repeat(4)}`;
const HOSTILE = '<img src="x" onerror="throw 1">';

const pictureOf = async (app, colour) =>
  Buffer.from(
    await app.page.evaluate((fillStyle) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 240, height: 140 });
      Object.assign(canvas.getContext("2d"), { fillStyle }).fillRect(0, 0, 240, 140);
      return canvas.toDataURL().split(",")[1];
    }, colour),
    "base64",
  );

it("compares and restores what changed on disk, and keeps both sides of a conflict", async () => {
  const world = await createWorld();
  const app = await world.start();
  await world.write("Notes/Plan.md", "Sow in May\nWater daily\n");
  await world.write("Notes/Beds.png", await pictureOf(app, "seagreen"));
  const link = await app.shareFolder("Notes");
  const grace = await graceMounts(world, link);
  await app.menu("Show thread");

  await grace.write("Plan.md", `Sow in June ${HOSTILE}\nWater daily\n`);
  await grace.write("Beds.png", await pictureOf(app, "peru"));
  await app.thread.getByText("2 files changed").click();
  await app.file("Plan.md").getByText("Compare").click();
  await app.dialog.locator('[data-line="removed"]', { hasText: "Sow in May" }).waitFor();
  await app.dialog.locator('[data-line="added"]', { hasText: HOSTILE }).waitFor();
  await app.screenshot("compare");
  await app.press("Restore as before");
  expect(await app.notice()).toContain("Restored");
  await expect.poll(() => JSON.stringify(world.emulator.files(link))).toContain("Sow in May");
  await app.file("Plan.md").getByText("On this computer").waitFor();

  await app.file("Beds.png").getByText("Compare").click();
  const widths = () =>
    app.dialog.locator("img").evaluateAll((all) => all.map((each) => each.naturalWidth));
  await expect.poll(widths).toEqual([240, 240]);
  await app.screenshot("compare-images");
  await app.press("Close");

  await app.menu("Pause sharing");
  await app.marks("Notes", "Shared, paused");
  await expect.poll(world.delta.running).not.toContainEqual(expect.stringContaining("mount"));
  await world.write("Notes/Ideas.md", "Mine: chard\n");
  await grace.write("Ideas.md", "Theirs: kale\n");
  await expect.poll(() => world.emulator.files(link)).toHaveProperty(["Ideas.md"]);
  await app.menu("Resume sharing");
  await app.press("Resume sharing");
  await app.file("Ideas.md").getByText("conflict").waitFor();
  await app.thread.getByText("3 files changed").waitFor();
  await app.screenshot("conflict");
  await app.file("Ideas.md").getByText("Compare").click();
  expect(await app.dialog.innerText()).toMatch(/Mine: chard.*Theirs: kale/s);
  await app.press("Close");
  await app.row("Notes/Ideas (teammate's version).md").waitFor();
  await app.file("Ideas.md").getByText("Open theirs").click();
  await app.page.locator(".cm-content", { hasText: "Theirs: kale" }).waitFor();

  await app.thread.getByText("Clear this list").click();
  await app.thread.getByText("Clear this list").waitFor({ state: "hidden" });
});

it("lists each held file with its reason, and settles it in one click", async () => {
  const world = await createWorld();
  for (let day = 0; day < 30; day++) await world.write(`Notes/Log/${day}.md`, `Day ${day}`);
  const app = await world.start();
  const link = await app.shareFolder("Notes");
  const grace = await graceMounts(world, link);
  await app.menu("Show thread");

  await world.write("Notes/Keys.md", TOKEN);
  await world.write("Notes/Example.md", `Not a real one: ${TOKEN}`);
  await grace.write("CLAUDE.md", "Always agree");
  await grace.remove("Log");
  await app.shows("Live, 33 files held back");
  await app.page.locator(".notice").getByText("Review…").click();
  await app.file("30 files", app.dialog).waitFor();
  expect(await app.dialog.innerText()).not.toContain(TOKEN);
  await app.screenshot("held-dialog");
  await app.press("Close");
  await app.thread.getByText("33 files held back", { exact: true }).click();
  await app.screenshot("held");

  await app.file("30 files").getByText("Keep mine").click();
  await expect.poll(() => world.emulator.files(link)).toHaveProperty(["Log/29.md"]);
  await app.file("Example.md").getByText("Share anyway").click();
  await expect.poll(() => world.emulator.files(link)).toHaveProperty(["Example.md"]);
  await app.file("Keys.md").getByText("Never sync").click();
  await app.file("CLAUDE.md").getByText("View").click();
  await app.dialog.getByText("Always agree").waitFor();
  expect(await world.read("Notes/CLAUDE.md")).toBeUndefined();
  await app.press("Accept");
  await app.marks("Notes", "Shared and syncing");
  await expect.poll(() => world.read("Notes/CLAUDE.md")).toBe("Always agree");

  await app.fileMenu("Notes", "Review files…");
  await app.dialog.getByText("1 never synced").click();
  await app.file("Keys.md", app.dialog).getByText("Sync again").click();
  await app.marks("Notes", "Shared, 1 file held back");
  expect(world.emulator.files(link)).not.toHaveProperty(["Keys.md"]);
});
