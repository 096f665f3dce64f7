import { globSync } from "node:fs";
import { privatePhrase } from "@delta-bridge/fixtures";
import { execa } from "execa";
import { expect, it } from "vitest";
import { createWorld } from "./world.ts";

const tool = (name, input) => ({ tools: [{ name, input }] });
const PLAN = "# Launch plan\n\nWe launch in May.\n\nInvite the press.\n";

it("lets two people and their agents work on one folder, and on nothing else", async () => {
  const world = await createWorld({
    script: {
      "Fix the date": [
        tool("Read", { file_path: "Plan.md" }),
        tool("Edit", { file_path: "Plan.md", old_string: "in May", new_string: "on 12 May" }),
        "The launch is now on 12 May.",
      ],
      "Draft the guest list": [
        tool("Write", { file_path: "Guests.md", content: "Alan, Edsger\n" }),
        "I started a guest list with Alan and Edsger.",
      ],
    },
  });
  const her = await world.graceDesk();
  await world.write("Projects/Launch/Plan.md", PLAN);
  await world.write("Projects/Launch/Budget.md", "Venue: 400\n");
  await world.write("Projects/Salaries.md", "Only for Ada");
  await world.write("CLAUDE.md", "Only for Ada's other chats");
  await her.write("Diary.md", "Only for Grace");
  await her.write("CLAUDE.md", "Only for Grace's other chats");
  const address = await world.emptyRepository();

  const ada = await world.start();
  await ada.page.setViewportSize({ width: 1100, height: 906 });
  await ada.fileMenu("Projects/Launch", "Work on this folder with…");
  await ada.dialog.getByLabel("Invite people").fill("grace@example.com");
  await ada.dialog.getByText("Joining with them in Obsidian may fail").waitFor();
  await ada.screenshot("folder-share");
  await ada.dialog.getByLabel("Repository address").fill(address);
  await ada.dialog.getByText("Will be sent: 2 files").waitFor();
  expect(await ada.dialog.innerText()).not.toContain("may fail");
  expect(world.threadCommands()).toEqual([]);
  const link = await ada.confirmShare();
  await ada.press("Done");
  await ada.marks("Projects/Launch", "Shared and syncing");

  const grace = await her.start();
  await grace.openJoin(link);
  expect(await grace.dialog.locator(".delta-bridge-fact").first().innerText()).toContain(
    "may run a set-up script",
  );
  await grace.screenshot("join");
  await grace.press("Join");
  expect(await grace.notice()).toContain("They are in “Shared/Launch”.");
  await grace.marks("Shared/Launch", "Shared and syncing");

  await ada.ask("Fix the date");
  await expect.poll(() => her.read("Shared/Launch/Plan.md")).toContain("on 12 May");
  await grace.ask("Draft the guest list");
  await expect.poll(() => world.read("Projects/Launch/Guests.md")).toBe("Alan, Edsger\n");
  await ada.type("Projects/Launch/Budget.md", "Cake: 30\n");
  await expect.poll(() => her.read("Shared/Launch/Budget.md")).toBe("Cake: 30\nVenue: 400\n");
  await grace.type("Shared/Launch/Plan.md", "Status: agreed\n");
  await expect.poll(() => world.read("Projects/Launch/Plan.md")).toContain("Status: agreed");

  await grace.fileMenu("Shared/Launch/Budget.md", "Delete");
  await ada.row("Projects/Launch/Budget.md").waitFor({ state: "detached" });
  await ada.menu("Show thread");
  await ada.thread.getByText("3 files changed").click();
  await ada.page.evaluate(() => {
    const { workspace } = standIn.app;
    workspace.dragToMain(workspace.getLeavesOfType("bojubot-chat")[0], "BojuBot");
    document.querySelector(".mod-right-split").style.width = "460px";
  });
  await ada.file("Budget.md").getByText("deleted").waitFor();
  await ada.page.mouse.move(0, 0);
  await ada.screenshot("folder-panel");
  await ada.file("Plan.md").getByText("Open").click();
  await expect
    .poll(() => ada.page.locator(".cm-content").textContent())
    .toContain("Status: agreed");
  await ada.file("Budget.md").getByText("Restore mine").click();
  expect(await ada.notice()).toContain("Restored “Budget.md”.");
  expect(await world.read("Projects/Launch/Budget.md")).toBe("Cake: 30\nVenue: 400\n");
  await expect.poll(() => her.read("Shared/Launch/Budget.md")).toBe("Cake: 30\nVenue: 400\n");

  expect(Object.keys(world.emulator.files(link)).sort()).toEqual([
    "Budget.md",
    "Guests.md",
    "Plan.md",
  ]);
  const records = JSON.stringify(world.emulator.records(link));
  expect(records).toMatch(/The launch is now on 12 May.*I started a guest list/);
  for (const seen of [records, JSON.stringify(world.model.requests)]) {
    expect(seen).not.toMatch(/Only for (Ada|Grace)|Salaries|Diary|Pesto/);
    expect(seen).not.toContain(privatePhrase);
  }
  for (const cwd of [world.vault, her.vault]) expect(globSync("**/.git", { cwd })).toEqual([]);
  const pushed = await execa("git", ["log", "--all", "--name-only", "--format="], { cwd: address });
  expect(pushed.stdout).toBe("");
});
