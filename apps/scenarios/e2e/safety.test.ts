import { expect, it } from "vitest";
import { PLUGIN } from "./driver.ts";
import { createWorld } from "./world.ts";

const TOKEN = `ghp_${"aB3dE6gH9".repeat(4)}`;
const script = { Ping: ["Pong"] };
const isEnabled = (app, name) => app.dialog.getByRole("button", { name, exact: true }).isEnabled();

it("previews what is sent, with a secret and the user's own pattern masked", async () => {
  const world = await createWorld({ script });
  const app = await world.start();
  await app.openSettings();
  const patterns = app.dialog.locator(".setting-item", { hasText: "Patterns to hide" });
  await patterns.locator("textarea").fill("Heron-\\d+\n(");
  await patterns.locator("textarea").blur();
  await patterns.getByText("is not a regular expression").waitFor();
  await app.screenshot("settings");
  await app.page.keyboard.press("Escape");
  expect(await app.notice()).toContain("It masks nothing");

  await app.ask(`Ping ${TOKEN} about Heron-42`);
  await app.menu("Share chat…");
  await app.dialog.getByLabel("Audience").selectOption("My organization");
  await app.dialog.getByLabel("Organization", { exact: true }).selectOption("ada's Organization");
  await app.dialog.getByText("This reaches nobody").waitFor();
  await app.dialog.getByLabel("Organization", { exact: true }).selectOption("Example Team");
  await app.dialog.getByText("Everyone in “Example Team”").waitFor();
  await app.dialog.getByText(/Masked or kept back:.*words that you hide/).waitFor();
  await app.dialog.getByText("Preview 2 messages").click();
  const previewed = await app.dialog
    .locator(".mod-messages")
    .getByText(/^Ping.* about /)
    .last()
    .innerText();
  expect(previewed).not.toMatch(/aB3dE6gH9|Heron/);
  await app.screenshot("preview");

  const link = await app.confirmShare();
  await expect
    .poll(() => world.graceSees(link))
    .toEqual([`user_message: ${previewed}`, "agent_message: Pong"]);
});

it("records new chats only after consent, to the setting or to the vault's policy", async () => {
  const world = await createWorld({ script });
  const app = await world.start();
  const newChat = async (prompt) => {
    await app.panel().getByText("New chat").click();
    await app.ask(prompt);
  };
  await app.openSettings();
  const mode = app.page.getByLabel("Record new chats");
  await mode.selectOption("My organization");
  await app.press("Cancel");
  await expect.poll(() => mode.inputValue()).toBe("off");
  await mode.selectOption("My organization");
  await app.screenshot("automatic");
  await app.press("Record new chats");
  await app.page.keyboard.press("Escape");
  await newChat("Ping by setting");
  const link = await world.linkOf(app);
  await expect.poll(() => world.graceSees(link)).toContain("user_message: Ping by setting");

  world.ada.configure({ signedOut: true });
  await newChat("Ping signed out");
  await app.shows("Automatic recording did not start");
  world.ada.configure({ signedOut: false });

  const threads = { mode: "private", organization: "org_team" };
  await world.write(".delta/settings.json", JSON.stringify({ threads }));
  await newChat("Ping by policy");
  await app.dialog.getByText("private thread in “Example Team”").waitFor();
  await app.screenshot("policy");
  await app.press("Record new chats");
  await app.shows("Live in Delta");

  await app.openSettings();
  await mode.selectOption("Off");
  await app.press("Withdraw my answer");
  await app.page.locator(".notice", { hasText: "Withdrawn." }).waitFor();
  await app.page.keyboard.press("Escape");
  await newChat("Ping after withdrawing");
  await app.press("Decline");
  await app.shows("Not shared");
});

it("lets neither the agent's commands nor stray typing confirm anything", async () => {
  const ids = ["share", "join", "post", "stop-turn", "resume"];
  const line = (id) =>
    `@@BOJU ${JSON.stringify({ action: "run-command", commandId: `${PLUGIN}:${id}` })}\n`;
  const world = await createWorld({
    script: Object.fromEntries(ids.map((id) => [`Run ${id}`, [`${line(id)}${line(id)}Done`]])),
    settings: { commandAllowlist: ids.map((id) => `${PLUGIN}:${id}`) },
  });
  const app = await world.start();
  async function agentRuns(id, button) {
    await app.ask(`Run ${id}`);
    await expect.poll(() => isEnabled(app, button)).toBe(true);
    const shown = await app.dialog.innerText();
    await app.page.keyboard.type("my next prompt \n\n");
    await app.page.keyboard.press("Control+Enter");
    expect(await app.dialog.innerText()).toContain(shown.slice(0, shown.indexOf("\n")));
    expect(await app.dialog.getByRole("alert").count()).toBe(0);
    expect(await app.page.locator(".modal").count()).toBe(1);
    await app.press("Cancel");
  }

  await agentRuns("share", "Share");
  await agentRuns("join", "Join");
  await app.shows("Not shared");
  expect(world.threadCommands()).toEqual([]);

  const link = await app.share();
  // The reply box comes up, but what is typed next still goes to BojuBot.
  await app.ask("Run post");
  await app.thread.getByText("Run post").waitFor();
  await app.page.keyboard.type("my next prompt");
  expect(await app.panel().getByPlaceholder("Ask BojuBot").inputValue()).toBe("my next prompt");
  await app.panel().getByPlaceholder("Ask BojuBot").clear();
  await agentRuns("stop-turn", "Stop turn");
  await app.menu("Pause sharing");
  await app.shows("Sharing paused");
  await agentRuns("resume", "Resume sharing");
  await app.shows("Sharing paused");
  expect((await world.graceSees(link)).join()).not.toMatch(/my next prompt|Run resume/);

  await app.command("Delta Bridge: Join thread");
  await app.page.keyboard.press("Control+v");
  expect(await app.dialog.getByLabel("Thread", { exact: true }).inputValue()).toBe(link);
  await app.press("Cancel");
  await app.command("Delta Bridge: Resume sharing");
  await app.press("Resume sharing");
  await app.shows("Live in Delta");
});
