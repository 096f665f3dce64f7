import { expect, it } from "vitest";
import { createWorld } from "./world.ts";

it("probes Delta from the setup check: asks, stops when closed, and gives a report to copy", async () => {
  const world = await createWorld();
  const app = await world.start();
  const { dialog, page } = app;
  async function openProbe() {
    await app.command("Delta Bridge: Check setup");
    await app.press("Probe Delta…");
    await dialog.getByText("Delta keeps a thread for ever").waitFor();
  }

  await openProbe();
  await app.screenshot("probe-question");
  await page.keyboard.press("Enter");
  await app.press("Cancel");
  expect(world.threadCommands()).toEqual([]);

  world.ada.configure({ holdUploads: true });
  await openProbe();
  await app.press("Start");
  await dialog.getByText(/^Question 4 of/).waitFor();
  await app.screenshot("probe-running");
  await page.keyboard.press("Escape");
  expect(await app.notice()).toMatch(/^The probe has stopped\. One private thread stays/);
  expect(await world.delta.running()).toEqual([]);

  world.ada.configure({ holdUploads: false });
  await openProbe();
  await app.press("Start");
  await dialog.getByText("Probe report").waitFor({ timeout: 200_000 });
  await app.screenshot("probe-report");
  expect(await dialog.innerText()).toContain("The scratch folder is deleted.");
  await app.press("Copy report");
  expect(await app.notice()).toBe("Report copied.");
  const report = await app.clipboard();
  expect(report).toContain("Those that Delta Bridge relies on went as expected.");
  expect(report).not.toMatch(/no answer|\bada\b|Field notes|\//);
  expect(await world.delta.running()).toEqual([]);
}, 300_000);
