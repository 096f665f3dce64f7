import { claudeLaunch, createBojuBot, startModel } from "@delta-bridge/fixtures";
import childProcess from "node:child_process";
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { attachPanel } from "../../src/index.ts";
import { folder, query, startChat } from "../helpers.ts";

const files = {
  "CLAUDE.md": "SEEN_top",
  "CLAUDE.local.md": "SEEN_local",
  ".claude/CLAUDE.md": "SEEN_hidden",
  ".claude/rules/a/rule.md": "SEEN_rule",
  ".claude/skills/a/SKILL.md": "---\nname: a\ndescription: SEEN_skill\n---\nWords",
  "Projects/CLAUDE.md": "SEEN_between",
  "Projects/Launch/CLAUDE.md": "SEEN_own",
  "../home/.claude/CLAUDE.md": "SEEN_user",
};

// On Windows BojuBot starts Claude Code through PowerShell, where these files cannot be kept out.
it.skipIf(process.platform === "win32").each(["release", "next"])(
  "keeps the vault's instructions from the real Claude Code in a folder's chat alone, on %s",
  async (generation) => {
    const root = folder();
    const [real, vault, home] = ["Ada's [vault] (1)", "link", "home"].map((n) => join(root, n));
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(real, path)), { recursive: true });
      writeFileSync(join(real, path), text);
    }
    symlinkSync(real, vault);
    const model = await startModel({ "": ["Fine."], Ask: [query] });
    onTestFinished(model.close);
    const bojubot = createBojuBot({
      generation,
      vault,
      home,
      claude: claudeLaunch({ home, model }),
    });
    onTestFinished(bojubot.close);
    const view = bojubot.openPanel();
    const panel = attachPanel(view, { vault, claudeHome: home });
    onTestFinished(() => panel.detach());
    const seen = () =>
      [...new Set(JSON.stringify(model.requests.splice(0)).match(/(?<=SEEN_)[a-z]+/g))].sort();
    const { spawn } = childProcess;

    const directory = join(vault, "Projects/Launch");
    const chat = await panel.chat.startAfresh({ directory, title: "Launch" });
    await view.type("Ask");
    expect(model.requests.at(-1).prompt).toContain("Vault queries are off");
    await new Promise((resolve) => view.coordinator.compact(resolve, resolve));
    expect(seen()).toEqual(["own", "skill", "user"]);
    expect(readdirSync(directory)).toEqual(["CLAUDE.md"]);
    expect(childProcess.spawn).toBe(spawn);

    chat.holdPrompts(() => ({ kind: "release", withoutPersonalContext: false }));
    await view.type("Sharing has ended");
    seen();
    view.pressNewSession({ cwd: directory });
    await view.type("Hello");
    expect(seen()).toEqual(["between", "hidden", "local", "own", "rule", "skill", "top", "user"]);
  },
  60_000,
);

it("says so once it finds that it cannot reach the agent's arguments", async () => {
  const { view, panel, chat, vault } = await startChat("release", { "": ["Hi."] });
  writeFileSync(join(vault, "CLAUDE.md"), "Mine");
  const directory = join(vault, "Notes");
  await chat.startAfresh({ directory, title: "Notes" });
  Object.defineProperty(view.coordinator, "backendId", { value: "antigravity" });
  await view.type("Hello");
  await view.type("Again");
  expect(view.messages.filter(({ text }) => text.includes("CLAUDE.md"))).toHaveLength(1);
  expect(panel.confinementIn(directory).parentFiles).toEqual([
    { path: "CLAUDE.md", isKeptOut: false },
  ]);
});
