import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { PLUGIN } from "./driver.ts";
import { createWorld } from "./world.ts";

const TOKEN = `ghp_${"aB3dE6gH9".repeat(4)}`;
const script = { Ping: ["Pong"] };
const isEnabled = (app, name) => app.dialog.getByRole("button", { name, exact: true }).isEnabled();

async function write(vault, path, content) {
  await mkdir(join(vault, path, ".."), { recursive: true });
  await writeFile(
    join(vault, path),
    typeof content === "string" ? content : JSON.stringify(content),
  );
}

it("previews what is sent, with a secret and the user's own pattern masked", async () => {
  const world = await createWorld({ script });
  const app = await world.start();
  await app.openSettings();
  const patterns = app.dialog.locator(".setting-item", { hasText: "Patterns to mask" });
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
  await app.dialog.getByText(/Masked or kept back:.*custom pattern/).waitFor();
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

it("excludes private files in one step, at first and when more appear", async () => {
  const world = await createWorld({ script, git: true, privateFiles: "untracked" });
  for (let day = 0; day < 150; day++) await write(world.vault, `Log/${day}.md`, "Dry");
  const app = await world.start();
  await app.menu("Share chat…");
  await app.flip("Share the vault's files");
  await app.dialog.getByText("_claude-context.md").waitFor();
  expect(await isEnabled(app, "Share")).toBe(false);
  await app.screenshot("untracked");
  await app.dialog.getByRole("button", { name: /^Exclude/ }).click();
  await app.dialog.getByText(/^Preview 1\d\d files/).click();
  const rows = app.dialog.locator("details .delta-bridge-paths > *");
  await expect.poll(() => rows.count()).toBe(100);
  await app.screenshot("file-list");
  await rows.last().scrollIntoViewIfNeeded();
  await expect.poll(() => rows.count()).toBeGreaterThan(150);
  const link = await app.confirmShare();
  await app.press("Done");
  const uploaded = () => JSON.stringify(world.emulator.files(link));
  await app.shows("Live in Delta");
  expect(uploaded()).not.toMatch(/"_claude-context\.md"|\.obsidian\//);

  await write(world.vault, "Keys.md", TOKEN);
  await app.send("Ping");
  await app.dialog.getByText("Keys.md").waitFor();
  await app.shows("Private files stopped the sync");
  await app.screenshot("blocked");
  await app.press("Exclude 1 file");
  await app.dialog.waitFor({ state: "detached" });
  await app.replied();
  await expect.poll(() => app.status.textContent()).not.toContain("Private files");
});

it("syncs tracked private files only after an override, and runs a new hook only once trusted", async () => {
  const world = await createWorld({ script, git: true, privateFiles: "tracked" });
  await write(
    world.vault,
    ".git/info/exclude",
    `.obsidian/plugins/${PLUGIN}\n.obsidian/bojubot\n.claude\n`,
  );
  const app = await world.start();
  await app.menu("Share chat…");
  await app.flip("Share the vault's files");
  await app.dialog.getByText("a tracked file cannot be excluded").waitFor();
  expect(await isEnabled(app, "Share")).toBe(false);
  await app.screenshot("tracked");
  await app.flip("Upload anyway");
  const link = await app.confirmShare();
  await app.press("Done");
  await expect
    .poll(() => JSON.stringify(world.emulator.files(link)))
    .toContain("_claude-context.md");

  await write(world.vault, `.obsidian/plugins/${PLUGIN}/main.js`, "// Changed");
  const mark = join(world.vault, "..", "hook-ran");
  const hooks = [{ type: "command", command: `touch "${mark}"` }];
  await write(world.vault, ".claude/settings.json", { hooks: { UserPromptSubmit: [{ hooks }] } });
  await app.send("Ping");
  await app.dialog.getByText("hook-ran").waitFor();
  expect(await app.notice()).toContain(".obsidian/plugins");
  await app.screenshot("trust");
  await app.page.keyboard.type("more typing \n");
  await app.press("Don't run");
  await app.replied();
  expect(existsSync(mark)).toBe(false);

  await app.send("Ping again");
  await app.press("Trust and run");
  await app.panel().getByText("Pong").waitFor();
  expect(existsSync(mark)).toBe(true);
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
  await write(world.vault, ".delta/settings.json", { threads });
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
  await agentRuns("post", "Post");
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
