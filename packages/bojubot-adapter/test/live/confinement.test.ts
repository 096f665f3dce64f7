import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { attachPanel } from "../../src/index.ts";
import { folder, query, startBojuBot, startChat } from "../helpers.ts";

const lines = (...directives) => directives.map((d) => `@@BOJU ${JSON.stringify(d)}`).join("\n");
const remove = (path) => ({ action: "delete-file", path });
const deletion = lines(remove("Notes/Garden.md"));
const notices = (view) => view.messages.filter(({ role }) => role === "system").map((m) => m.text);
const hasGarden = (vault) => existsSync(join(vault, "Notes/Garden.md"));
const release = (withoutPersonalContext) => () => ({ kind: "release", withoutPersonalContext });

/** A chat in `Launch`, a folder of the vault. */
async function startFolderChat(generation, script, options) {
  const host = await startChat(generation, script, options);
  const directory = join(host.vault, "Launch");
  mkdirSync(directory);
  for (const name of ["a.md", "b.md", "c.md"]) writeFileSync(join(directory, name), name);
  return { ...host, directory, chat: await host.chat.startAfresh({ directory, title: "Launch" }) };
}

describe.each(["release", "next"])("on the %s host", (generation) => {
  it("keeps a joined chat's actions, commands and queries from the vault, and says so", async () => {
    const runCommand = vi.fn();
    const settings = { commandAllowlist: ["app:wipe"] };
    const asked = lines(
      remove("Notes/Garden.md"),
      { action: "run-command", commandId: "app:wipe" },
      { action: "added-later" },
      { action: "show-notice", message: "Hi" },
      { query: "file-list", mode: "show" },
      { query: "tags", mode: "inject", tag: "garden" },
    );
    const script = { Go: [asked], VAULT_RESPONSE: [deletion] };
    const host = await startChat(generation, script, { runCommand, settings });
    const { bojubot, view, vault, chat, claude } = host;
    view.pressNewSession({ cwd: folder() });
    host.panel.chat.holdPrompts(release(true));
    await view.type("Go");

    expect(hasGarden(vault)).toBe(true);
    expect(runCommand).not.toHaveBeenCalled();
    expect(bojubot.actions).toEqual([{ action: "show-notice", message: "Hi" }]);
    expect(bojubot.queries).toEqual([{ query: "help", mode: "inject" }]);
    expect((await claude.calls())[1].prompt).toContain("Vault queries are off");
    expect(
      notices(view).map((text) => /delete-file|run-command|an action|query/.exec(text)[0]),
    ).toEqual(["delete-file", "run-command", "an action", "query", "query", "delete-file"]);

    view.pressNewSession();
    expect(host.panel.chat).not.toBe(chat);
    await view.type("Go");
    expect([hasGarden(vault), runCommand.mock.calls]).toEqual([false, [["app:wipe"]]]);
  });

  it("lets a folder's chat act inside its folder, by paths relative to it", async () => {
    const inside = lines(
      remove("a.md"),
      { action: "rename-file", path: "./b.md", newName: "d.md" },
      { action: "move-file", path: "c.md", newPath: "Old/c.md" },
      { action: "open-file", path: "Old/c.md" },
    );
    const { view, vault, directory, claude, bojubot } = await startFolderChat(generation, {
      Go: [inside],
    });
    writeFileSync(join(vault, "a.md"), "The user's own");
    bojubot.openNotes("Notes/Garden.md");
    await view.type("Go");

    expect(await claude.calls()).toMatchObject([{ prompt: "Go" }]);
    expect(readdirSync(directory).sort()).toEqual(["Old", "d.md"]);
    expect(bojubot.actions.at(-1).path).toBe("Launch/Old/c.md");
    expect([existsSync(join(vault, "a.md")), notices(view)]).toEqual([true, []]);
  });

  it("refuses every path that leads out of the folder", async () => {
    const outside = [
      ...["Notes/Garden.md", "../Notes/Garden.md", "..\\Notes\\Garden.md"].map(remove),
      ...["link/Garden.md", ".", 7].map(remove),
      ...["../a.md", "link/new/a.md", ".claude/a.md"].map((newPath) => ({
        ...{ action: "move-file", path: "a.md", newPath },
      })),
      { action: "rename-file", path: "a.md", newName: "../a.md" },
    ];
    const host = await startFolderChat(generation, { Go: [lines(...outside)] });
    symlinkSync(join(host.vault, "Notes"), join(host.directory, "link"), "junction");
    await host.view.type("Go");
    expect(host.bojubot.actions).toEqual([]);
    expect(notices(host.view)).toHaveLength(outside.length);
  });

  it("confines a chat in a folder that the app calls shared, with no gate", async () => {
    const { view, vault, claude } = await startBojuBot(generation, { Go: [deletion] });
    const directory = join(vault, "Recipes");
    const panel = attachPanel(view, { vault, isSharedFolder: (path) => path === directory });
    view.pressNewSession({ cwd: directory });
    await view.type("Go");
    panel.detach();
    expect([hasGarden(vault), (await claude.calls())[0].prompt]).toEqual([true, "Go"]);
    await view.type("Go");
    expect(hasGarden(vault)).toBe(false);
  });
});

it("confines the chat that a change of mode makes in the same folder", async () => {
  const script = { Go: [`${deletion}\n${query}`], VAULT_RESPONSE: ["Fine."] };
  const { view, panel, chat, vault, claude } = await startFolderChat("next", script);
  view.changePermissionMode("restricted");
  view.changePermissionMode("standard");
  expect(panel.chat).not.toBe(chat);
  panel.chat.holdPrompts(release(false));
  await view.type("Go");
  expect(hasGarden(vault)).toBe(true);
  expect((await claude.calls())[1].prompt).toContain("Vault queries are off");
});

it("confines a turn that goes on after the panel has switched", async () => {
  const script = { Go: [{ hold: "here" }, deletion] };
  const { view, vault, claude } = await startFolderChat("release", script);
  const turn = view.type("Go");
  await claude.held("here");
  view.pressNewSession();
  await claude.release("here");
  await turn;
  expect(hasGarden(vault)).toBe(true);
});

it("gives a joined chat that works at the top of the vault no folder of its own", async () => {
  const { view, vault, chat } = await startChat("release", { Go: [deletion] });
  chat.holdPrompts(release(true));
  await view.type("Go");
  expect(hasGarden(vault)).toBe(true);
});

it("tells the app of a refusal that the panel cannot show", async () => {
  const { view, vault } = await startBojuBot("release", { Go: [deletion] });
  Object.defineProperty(view, "appendMessage", { value: undefined });
  const onNotice = vi.fn();
  attachPanel(view, { vault, onNotice }).chat.holdPrompts(release(true));
  await view.type("Go");
  expect(onNotice.mock.calls).toEqual([[expect.stringContaining("delete-file")]]);
});

it.each([
  ["release", true],
  ["next", true],
  ["documented", false],
])("says whether the %s host can be confined", async (generation, can) => {
  const { panel, vault } = await startChat(generation, {});
  writeFileSync(join(vault, "CLAUDE.md"), "Mine");
  mkdirSync(join(vault, ".claude/skills"), { recursive: true });
  expect(panel.confinementIn(join(vault, "Notes"))).toEqual({
    actions: can,
    parentFiles: [
      { path: "CLAUDE.md", isKeptOut: can && process.platform !== "win32" },
      { path: ".claude/skills", isKeptOut: false },
    ],
  });
  for (const other of [vault, folder()]) expect(panel.confinementIn(other).parentFiles).toEqual([]);
});
