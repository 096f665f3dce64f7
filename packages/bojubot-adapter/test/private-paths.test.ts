import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { privatePathMatcher } from "@delta-bridge/acp-records";
import { temporaryDirectory } from "@delta-bridge/fixtures";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { attachPanel, savedPrivatePaths } from "../src/index.ts";

afterEach(() => vi.unstubAllEnvs());

function vaultWith(content, { configDir = ".obsidian", id = "bojubot" } = {}) {
  const { path, remove } = temporaryDirectory();
  onTestFinished(remove);
  const vault = join(path, "Vault");
  const folder = join(vault, configDir, "plugins", id);
  mkdirSync(folder, { recursive: true });
  const isRaw = typeof content === "string" || Buffer.isBuffer(content);
  writeFileSync(join(folder, "data.json"), isRaw ? content : JSON.stringify(content));
  return vault;
}

const matcher = (hostPaths, vault) => privatePathMatcher({ hostPaths, directory: vault });
const savedIn = (vault, directory = vault) =>
  matcher(savedPrivatePaths({ vault: directory }), vault);

it.for([
  [{}, ["BojuBot Exports/a.md", "_BojuBot/Exports/a.md", "_bojubot-debug.log"], ["Exports/a.md"]],
  [
    { brand: { name: " Field: Guide " } },
    ["Field: Guide Exports/a.md", "_Field Guide/Exports/a", "_Field Guide/_field-guide-context.md"],
    ["_Field Guide/Skills/a.md"],
  ],
  [
    { exportFolder: "/Chats/", logFilePath: "Logs/boju.log" },
    ["Chats/a.md", "Logs/boju.log", "BojuBot Exports/a.md"],
    ["Logs/walks.md"],
  ],
  [{ exportFolder: "/", logFilePath: "", contextFilePath: null }, [], ["Garden.md"]],
  [
    { vaultExclusions: "# Notes\r\n Archive/ \r\n\r\n./Areas\\Health\n*.png\n..\n/" },
    ["Archive/a.md", "Old/archive/a.md", "Areas/Health/a.md", "a.png", "Pictures/a.png"],
    ["# Notes", "Archived.md", "Old/Areas/Health/a.md", "Garden.md"],
  ],
  [
    { vaultExclusions: "Days/**.md\nWork/**/pay-?.csv" },
    ["Days/a.md", "Days/2026/May/a.md", "Work/pay-1.csv", "Work/a/b/pay-2.csv"],
    ["Days/a.txt", "Work/pay-10.csv"],
  ],
])("with %j, keeps BojuBot's places private and no others", ([settings, kept, open]) => {
  const isPrivate = savedIn(vaultWith(settings));
  expect([...kept, ...open].filter(isPrivate)).toEqual(kept);
});

it.for(["utf8", "utf16le"])("reads settings in %s with a byte order mark", (encoding) => {
  const vault = vaultWith(Buffer.from('\uFEFF{"exportFolder":"Chats"}', encoding));
  expect(savedIn(vault)("Chats/a.md")).toBe(true);
});

it.for([{}, { configDir: ".desktop" }, { id: "obsidibot" }])(
  "finds the vault from a folder inside it, or a link to one, with %j",
  (layout) => {
    const vault = vaultWith({ vaultExclusions: "Work/Pay" }, layout);
    const link = join(vault, "..", "Shortcut");
    mkdirSync(join(vault, "Work"));
    symlinkSync(join(vault, "Work"), link, "junction");
    for (const directory of [join(vault, "Work"), join(vault, "Work", "Gone"), link]) {
      const paths = ["Work/Pay/a.md", "_claude-context.md", "Work/Plan.md"];
      expect(paths.map(savedIn(vault, directory))).toEqual([true, true, false]);
    }
  },
);

it.for([
  ['{"apiKey": hunter2', "not valid JSON"],
  ["", "not valid JSON"],
  ["[]", "not a JSON object"],
  ['{"vaultExclusions":{"Journal":true}}', "vaultExclusions has an unknown form"],
])("refuses the settings %j with a cause and a cure", ([content, fault]) => {
  const vault = vaultWith(content);
  expect(() => savedPrivatePaths({ vault })).toThrow(
    expect.objectContaining({
      code: "host_settings_unreadable",
      message: expect.stringContaining(`data.json cannot be read (${fault})`),
      cure: expect.stringContaining("Repair"),
    }),
  );
});

function liveChat(vault, plugin) {
  const errors = [];
  const view = { coordinator: { on() {}, off() {} }, plugin };
  const panel = attachPanel(view, { vault, onError: (error) => errors.push(error) });
  onTestFinished(() => panel.detach());
  return { chat: panel.chat, errors };
}

it("follows CLAUDE_CONFIG_DIR, also the login shell's, and keeps ~/.claude private", () => {
  const vault = vaultWith({});
  const usual = join(homedir(), ".claude");
  vi.stubEnv("CLAUDE_CONFIG_DIR", resolve("/own"));
  expect(savedPrivatePaths({ vault })).toEqual(expect.arrayContaining([resolve("/own"), usual]));
  const { chat } = liveChat(vault, { settings: {}, shellEnv: { CLAUDE_CONFIG_DIR: "/shell" } });
  expect(chat.privatePaths).toEqual(expect.arrayContaining([resolve("/shell"), usual]));
});

it("takes the saved settings if BojuBot shows none, and if those fail keeps every file private", () => {
  const vault = vaultWith({ exportFolder: "Chats" });
  const isPrivate = matcher(liveChat(vault).chat.privatePaths, vault);
  expect(["Chats/a.md", "Garden.md"].map(isPrivate)).toEqual([true, false]);

  const damaged = vaultWith("{");
  const { chat, errors } = liveChat(damaged);
  for (const path of ["Garden.md", "/elsewhere/a.md"])
    expect(matcher(chat.privatePaths, damaged)(path)).toBe(true);
  expect(errors).toMatchObject([{ code: "host_settings_unreadable" }]);
});
