import { expect, it } from "vitest";
import { createWorld } from "./world.ts";

const script = {
  "Plan the spring survey": ["Start at the north marsh, then walk the river path."],
  "Anything else": ["Bring the second recorder."],
  "Off the record": ["Understood."],
  "Back again": ["Welcome back."],
};

it("shares a chat by clicks, streams it to a teammate, and stops", async () => {
  const rest = Promise.withResolvers();
  const streamed = { "Who is coming": [{ text: ["Grace is", rest.promise, " and so is Alan."] }] };
  const world = await createWorld({ script: { ...script, ...streamed } });
  const app = await world.start();
  await app.ask("Plan the spring survey");
  await app.shows("Not shared");

  await app.menu("Share chat…");
  expect(await app.dialog.innerText()).toContain("The thread is private, and nobody is invited.");
  await app.dialog.getByText("Preview 2 messages").waitFor();
  await app.screenshot("share");
  await app.dialog.getByLabel("Audience").selectOption("My organization");
  await app.dialog.getByText("Everyone in “Example Team” can open").waitFor();
  expect(world.threadCommands()).toEqual([]);
  const link = await app.confirmShare();
  await app.press("Done");
  await app.shows("Live in Delta");

  await world.newcomerOpens(link, "alan");
  const sees = () => world.graceSees(link);
  const earlier = [
    "user_message: Plan the spring survey",
    "agent_message: Start at the north marsh, then walk the river path.",
  ];
  await expect.poll(sees).toEqual(earlier);
  await app.send("Who is coming?");
  const asked = [...earlier, "user_message: Who is coming?"];
  await expect
    .poll(sees)
    .toEqual([...asked, expect.stringMatching(/^agent_message: Grace( is)?\s*$/)]);
  rest.resolve();
  await app.replied();
  await expect.poll(sees).toEqual([...asked, "agent_message: Grace is and so is Alan."]);

  await app.page.evaluate(() => navigator.clipboard.writeText("something else"));
  await app.status.click();
  await app.screenshot("menu");
  await app.page.keyboard.press("Escape");
  await app.command("Delta Bridge: Copy link");
  expect(await app.notice()).toBe("Link copied.");
  expect(await app.clipboard()).toBe(link);

  await app.menu("Stop sharing…");
  expect(await app.dialog.innerText()).toContain("What was already sent stays in the thread.");
  await app.screenshot("stop");
  await app.press("Stop sharing");
  expect(await app.notice()).toBe("Sharing stopped.");
  await app.shows("Not shared");
  await expect(world.newcomerOpens(link)).rejects.toMatchObject({ code: "not_visible" });
});

it("gives each invitation its own result, and shows what was typed as text", async () => {
  const world = await createWorld({ script });
  const app = await world.start();
  await app.ask("Plan the spring survey <b>now</b>");
  await app.menu("Share chat…");
  await app.dialog.getByLabel("Invite people").fill("grace@example.com, alan");
  await app.flip("Include earlier messages");
  await app.dialog.getByText("“alan” is not an email address.").waitFor();
  await app.dialog.getByText("Preparing the preview…").waitFor({ state: "detached" });
  expect(await app.dialog.getByRole("button", { name: "Share" }).isDisabled()).toBe(true);
  await app.screenshot("mistyped");
  const pasted = '"Hopper, Grace" <grace@example.com>; Ada Lovelace <ada@example.com>';
  await app.dialog.getByLabel("Invite people").fill(pasted);
  expect(await app.dialog.innerText()).toContain("Plan the spring survey <b>now</b>");
  const link = await app.confirmShare();

  const result = await app.dialog.innerText();
  expect(result).toContain("it is for you, grace@example.com, and anyone who was given access");
  expect(result).toContain("Invited grace@example.com.");
  expect(result).toContain("Could not invite ada@example.com: ");
  await app.screenshot("shared");
  await app.press("Done");
  await app.ask("Anything else?");
  await expect
    .poll(() => world.graceSees(link))
    .toEqual(["user_message: Anything else?", "agent_message: Bring the second recorder."]);
});

it("never sends what is said during a pause", async () => {
  const world = await createWorld({ script });
  const app = await world.start();
  const link = await app.share();
  await app.menu("Pause sharing");
  await app.shows("Sharing paused");
  await app.ask("Off the record");
  await app.menu("Resume sharing");
  await app.shows("Live in Delta");
  await app.ask("Back again");
  await expect
    .poll(() => world.graceSees(link))
    .toEqual(["user_message: Back again", "agent_message: Welcome back."]);
});
