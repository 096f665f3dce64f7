import { expect, it } from "vitest";
import { createWorld } from "./world.ts";

const opened = (world) =>
  world.ada.invocations().flatMap(({ argv }) => (argv[0] === "open" ? argv[1] : []));

const choose = (app, name) =>
  app.page.locator(".menu-item").getByText(name, { exact: true }).click();

it("finds a teammate's thread, opens it here and in Delta, and joins its subthread", async () => {
  const world = await createWorld();
  const { link, grace } = await world.graceShares();
  grace.send(grace.createChild(link, "Tide tables"), "Find the tides");
  await world.newcomerOpens(link, "ada");
  const app = await world.start();
  const { dialog, thread, page } = app;

  await app.command("Delta Bridge: Join thread");
  await dialog.getByLabel("Or choose one").selectOption("Spring survey (archived)");
  expect(await dialog.getByLabel("Thread", { exact: true }).inputValue()).toBe(
    link.split("/").at(-1),
  );
  await app.screenshot("join-offers");
  await app.press("Cancel");

  await app.command("Delta Bridge: Search threads");
  await page.keyboard.type("--south");
  await dialog.getByText("Delta has no matching threads").waitFor();
  await page.keyboard.press("Control+A");
  await page.keyboard.type("north marsh");
  await dialog.getByText("1 thread on this computer.").waitFor();
  await page.keyboard.press("ArrowDown");
  await app.screenshot("search");
  await page.keyboard.press("Enter");
  await thread.getByText("Start at the north marsh.").waitFor();

  await thread.getByLabel("More", { exact: true }).click();
  await choose(app, "Open in Delta");
  await expect.poll(() => opened(world)).toEqual([link]);
  await thread.getByLabel("More for Tide tables").click();
  await choose(app, "Open in Delta");
  expect(await app.notice()).toContain("its parent thread opens instead");
  expect(opened(world)).toEqual([link, link]);
  await app.screenshot("subthread");

  await thread.getByLabel("More for Tide tables").click();
  await choose(app, "Join subthread…");
  await dialog.getByLabel("How to take part").selectOption("Join without files");
  await app.press("Join");
  expect(await app.notice()).toContain("Joined without files.");
  await app.shows("Grace is working, a prompt takes over");

  world.ada.configure({ signedOut: true });
  await app.command("Delta Bridge: Search threads");
  await dialog.getByRole("alert").getByText("Sign in from the Delta app").waitFor();
});

it("lists the threads that changed a note, after a rename too", async () => {
  const write = {
    tools: [{ name: "Write", input: { file_path: "Guests.md", content: "Alan\n" } }],
  };
  const world = await createWorld({ script: { "Draft the guest list": [write, "Done."] } });
  const app = await world.start();
  const { dialog, page } = app;
  await app.ask("Draft the guest list");
  await app.fileMenu("Guests.md", "Threads that changed this note");
  await dialog.getByText("no record of a thread").waitFor();
  await app.press("Done");

  const link = await app.share();
  await app.menu("Invite people…");
  await app.press("Open in Delta");
  await expect.poll(() => opened(world)).toEqual([link]);
  await app.screenshot("people-open");
  await app.press("Done");

  await app.fileMenu("Guests.md", "Rename...");
  await page.keyboard.type("Party\n");
  await app.fileMenu("Party.md", "Threads that changed this note");
  await dialog.getByRole("listitem").getByText("Draft the guest list").waitFor();
  await page.keyboard.press("ArrowDown");
  await app.screenshot("note-threads");
  await page.keyboard.press("Enter");
  await app.thread.getByText("Done.").waitFor();

  await app.openJoin(link);
  await dialog.getByLabel("How to take part").selectOption("Follow only");
  await app.press("Follow");
  await app.thread.getByText("Your thread").waitFor();
  expect(await app.thread.getByText("Leave thread…").count()).toBe(0);
});
