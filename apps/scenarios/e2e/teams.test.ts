import { expect, it } from "vitest";
import { createWorld } from "./world.ts";

async function startAlone(settings = {}) {
  const world = await createWorld();
  world.ada.configure({ organization: "personal", outsider: true, ...settings });
  const app = await world.start();
  // No browser is to open on the computer that runs this test.
  await app.page.evaluate(() => {
    window.opened = [];
    window.open = (url) => void window.opened.push(url);
  });
  const tabs = async () => [
    ...world.ada.openedTabs(),
    ...(await app.page.evaluate(() => window.opened)),
  ];
  return { world, app, tabs };
}

it("creates a team from the share dialog, and shares the chat with it", async () => {
  const { world, app } = await startAlone();
  const { dialog, page } = app;
  await app.menu("Share chat…");
  await dialog.getByLabel("Audience").selectOption("My organization");
  await dialog.getByText("This reaches nobody").waitFor();
  await app.screenshot("teams-share");
  await app.press("Create a team…");
  await dialog.getByLabel("Team name").waitFor();
  await page.keyboard.type("Field Crew");
  await page.keyboard.press("Tab");
  await page.keyboard.type("grace@example.com\nada@example.com");
  await app.screenshot("teams-create");

  world.ada.failNext("org invite");
  await app.press("Create team");
  await dialog.getByRole("alert").waitFor();
  await app.screenshot("teams-failed");
  await app.press("Invite");
  await dialog.getByText("Invited grace@example.com.").waitFor();
  expect(await dialog.innerText()).toMatch(/Created “Field Crew”.*Could not invite ada@/s);
  await app.screenshot("teams-done");
  await page.keyboard.press("Enter");

  await dialog.getByText("Everyone in “Field Crew” can open the thread.").waitFor();
  const link = await app.confirmShare();
  expect((await world.newcomerOpens(link, "grace")).access.state).toBe("granted");
  await expect(world.newcomerOpens(link, "bo")).rejects.toMatchObject({ code: "not_visible" });
});

it("signs in through the terms in one tab, then selects a new team, which moves no thread", async () => {
  const { world, app, tabs } = await startAlone();
  const { dialog } = app;
  const link = await app.share();

  world.ada.configure({ signedOut: true, login: "access_denied" });
  await app.menu("Check setup");
  await app.press("Sign in");
  await dialog.getByRole("link", { name: /terms/ }).waitFor();
  await app.screenshot("teams-terms");
  world.ada.configure({ login: "approved" });
  await dialog.getByText("Account: ada").waitFor();
  expect(await tabs()).toHaveLength(1);
  await app.screenshot("teams-setup");

  await app.press("Create a team…");
  await dialog.getByLabel("Team name").fill("Field Crew");
  await dialog.getByLabel("Invite people").fill("grace@example.com");
  await app.flip("Select it for new threads");
  await app.screenshot("teams-select");
  await dialog.getByLabel("Team name").press("Enter");
  await dialog.getByText("“Field Crew” is selected in Delta.").waitFor();
  await app.press("Done");
  await dialog.getByText("Organization: Field Crew").waitFor();
  await app.press("Done");

  await app.menu("Share chat…");
  await dialog.getByText("stays in “ada's Organization”").waitFor();
  await app.screenshot("teams-stays");
  await app.confirmShare();
  await expect(world.newcomerOpens(link, "grace")).rejects.toMatchObject({ code: "not_visible" });
});
