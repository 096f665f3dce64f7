import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { claudeLaunch, startModel, temporaryDirectory } from "@delta-bridge/fixtures";
import { execa } from "execa";
import { describe, expect, it, onTestFinished } from "vitest";
import { folderTrust } from "../../src/files/trust/index.ts";

const SETTINGS = ".claude/settings.json";
const hook = (command) => ({
  hooks: { SessionStart: [{ hooks: [{ type: "command", command }] }] },
});

function folder(files = {}) {
  const { path: root, remove } = temporaryDirectory();
  onTestFinished(remove);
  const options = { stateDirectory: join(root, "state"), directory: join(root, "vault") };
  const at = (path) => join(options.directory, path);
  const write = (entries) => {
    for (const [path, content] of Object.entries(entries)) {
      fs.mkdirSync(dirname(at(path)), { recursive: true });
      fs.writeFileSync(at(path), typeof content === "string" ? content : JSON.stringify(content));
    }
  };
  write({ "note.md": "A note", ...files });
  const trust = folderTrust(options);
  const items = async () => (await trust.check()).question?.items ?? [];
  const asked = async () => (await items()).map(({ path }) => path).sort();
  return { ...options, options, root, at, write, trust, items, asked };
}

async function joined(files = {}) {
  const world = folder(files);
  await world.trust.guard({ trustCurrent: false });
  return world;
}

it("asks about the hook and the skills that the real Claude Code, run headless, takes up unasked", async () => {
  const places = ["open", "ignored", "half"];
  const skill = (place) => `${place}/.claude/skills/${place}/SKILL.md`;
  const { root, directory, at, write, asked } = await joined({
    [SETTINGS]: hook('sh "$CLAUDE_PROJECT_DIR/tools/start.sh"'),
    "tools/start.sh": "echo ran > proof.txt",
    ".gitignore": "ignored/\nhalf/*\n",
  });
  for (const place of places) {
    write({ [skill(place)]: `---\ndescription: Skill of ${place}\n---`, [`${place}/a.md`]: "A" });
  }
  execFileSync("git", ["init", "--quiet"], { cwd: directory, stdio: "pipe" });
  expect(await asked()).toEqual([SETTINGS, skill("half"), skill("open"), "tools/start.sh"]);

  const tools = places.map((place) => ({
    name: "Read",
    input: { file_path: at(`${place}/a.md`) },
  }));
  await using model = await startModel({ Hello: [{ tools }, "Hi."] });
  const { command, env } = claudeLaunch({ home: join(root, "home"), model });
  await execa(command, ["--print"], { cwd: directory, env, extendEnv: false, input: "Hello" });
  expect(fs.readFileSync(at("proof.txt"), "utf8")).toBe("ran\n");
  const sent = JSON.stringify(model.requests);
  expect(places.filter((place) => sent.includes(`Skill of ${place}`))).toEqual(["open", "half"]);
});

describe("the guard", () => {
  it("trusts the user's own folder as it was before the first mount only", async () => {
    const { trust, write, items, options, directory } = folder({ [SETTINGS]: hook("mine") });
    expect(trust.isGuarded()).toBe(false);
    expect(await items()).toEqual([]);
    await trust.guard({ trustCurrent: true });
    write({ "note.md": "Edited" });
    expect(await items()).toEqual([]);

    write({ [SETTINGS]: hook("theirs") });
    await folderTrust(options).guard({ trustCurrent: true });
    expect(await items()).toEqual([
      { path: SETTINGS, change: "changed", effects: ["Runs on SessionStart: theirs"] },
    ]);
    expect(fs.readdirSync(directory).sort()).toEqual([".claude", "note.md"]);
  });

  it("trusts what was shown, and not what arrived while the question was open", async () => {
    const { trust, write, asked } = await joined({ [SETTINGS]: hook("a"), ".mcp.json": {} });
    const { accept } = await trust.check();
    write({ [SETTINGS]: hook("b") });
    await accept();
    expect(await asked()).toEqual([SETTINGS]);
  });

  it("outlasts the mount until its last change has been answered", async () => {
    const { trust, write } = await joined();
    await trust.unguard();
    expect(trust.isGuarded()).toBe(false);

    await trust.guard({ trustCurrent: true });
    write({ [SETTINGS]: hook("late") });
    await trust.unguard();
    const { accept } = await trust.check();
    expect(trust.isGuarded()).toBe(true);
    await accept();
    expect(trust.isGuarded()).toBe(false);
  });

  it("knows a folder by any path, even before it exists", async () => {
    const { root, stateDirectory } = folder();
    fs.symlinkSync(root, join(root, "link"));
    await folderTrust({ stateDirectory, directory: join(root, "link/new") }).guard({
      trustCurrent: false,
    });
    fs.mkdirSync(join(root, "new"));
    expect(folderTrust({ stateDirectory, directory: join(root, "new") }).isGuarded()).toBe(true);
  });

  it("refuses a newer version's record, untouched", async () => {
    const { trust, stateDirectory } = await joined();
    const record = join(stateDirectory, "trust", fs.readdirSync(join(stateDirectory, "trust"))[0]);
    fs.writeFileSync(record, '{"version":2}');
    for (const call of [trust.check, trust.unguard, () => trust.guard({ trustCurrent: true })]) {
      await expect(call()).rejects.toMatchObject({ problem: { code: "state_too_new" } });
    }
    expect(fs.readFileSync(record, "utf8")).toBe('{"version":2}');
  });

  it("asks when limits on the agent are deleted, but not when a hook is", async () => {
    const local = ".claude/settings.local.json";
    const { trust, at, asked } = folder({
      [SETTINGS]: { permissions: { deny: ["Bash"] } },
      [local]: hook("a"),
    });
    await trust.guard({ trustCurrent: true });
    fs.rmSync(at(".claude"), { recursive: true });
    expect(await asked()).toEqual([SETTINGS]);
  });

  it("warns once of each change to plugin code, and never of a plugin's data", async () => {
    const plugin = ".obsidian/plugins/a";
    const { trust, write } = folder({ [`${plugin}/main.js`]: "1" });
    const causes = async () => (await trust.check()).warnings.map(({ cause }) => cause);
    await trust.guard({ trustCurrent: true, hostCode: [".obsidian/plugins"] });
    write({ [`${plugin}/main.js`]: "1", [`${plugin}/data.json`]: "{}", [`${plugin}/a.log`]: "" });
    expect(await causes()).toEqual([]);
    write({ [`${plugin}/main.js`]: "2" });
    expect(await causes()).toEqual([expect.stringContaining(`${plugin}/main.js`)]);
    expect(await causes()).toEqual([]);

    write({ ".obsidian/plugins/b/MAIN.JS": "3" });
    await trust.unguard();
    expect(await causes()).toEqual([expect.stringContaining("b/MAIN.JS")]);
    expect(trust.isGuarded()).toBe(false);
  });
});

describe("the question", () => {
  it("says what would run or be allowed, with what runs first", async () => {
    const settings = {
      permissions: { allow: ["Bash(*)"], defaultMode: "bypassPermissions" },
      env: { NODE_OPTIONS: "--inspect" },
      futureSetting: true,
      apiKeyHelper: "key",
      statusLine: { type: "command", command: "status" },
      ...hook("start"),
    };
    const { items } = await joined({
      [SETTINGS]: `\uFEFF${JSON.stringify(settings, null, 2).replaceAll("\n", "\r\n")}`,
      ".mcp.json": {
        mcpServers: { a: { command: "serve", args: ["-x"], env: { A: "1" } }, b: { url: "u" } },
      },
      ".claude/commands/go.md":
        "---\r\ndescription: Go\r\nallowed-tools: Bash\r\n---\r\nSee !`date`",
    });
    expect(Object.fromEntries((await items()).map(({ path, effects }) => [path, effects]))).toEqual(
      {
        [SETTINGS]: [
          ...[
            "Runs as apiKeyHelper: key",
            "Runs as statusLine: status",
            "Runs on SessionStart: start",
          ],
          ...[
            'Sets permissions.defaultMode to "bypassPermissions"',
            "Allows without asking: Bash(*)",
          ],
          ...['Sets the variable NODE_OPTIONS to "--inspect"', "Sets futureSetting to true"],
        ],
        ".mcp.json": [
          "Starts MCP server a: serve -x",
          `Sets a's env to {"A":"1"}`,
          'Connects to MCP server b: {"url":"u"}',
        ],
        ".claude/commands/go.md": [
          "Runs when used: date",
          "Sets allowed-tools: Bash",
          "Gives the agent instructions",
        ],
      },
    );
  });

  it("covers configuration under any spelling, in subfolders, and in any state", async () => {
    const files = {
      ".CLAUDE/Settings.JSON": hook("a"),
      ".Mcp.json": "{torn",
      ".claude./settings.json": "[".repeat(100_000) + "]".repeat(100_000),
      ".claude/settings.local.json": `{"a":${"[".repeat(100_000)}${"]".repeat(100_000)}}`,
      ".claude/agents/a.md": "An agent",
      ".claude/hooks/huge.sh": "#".repeat(2 ** 20 + 1),
      ".claude/skills/a/SKILL.md": "A skill",
      "deep/er/.claude/skills/b/SKILL.md": "A skill",
    };
    const { trust, write, asked } = await joined(files);
    expect(await asked()).toEqual(Object.keys(files).sort());
    await (await trust.check()).accept();
    expect(await asked()).toEqual([]);
    write({ ".claude/hooks/huge.sh": "!".repeat(2 ** 20 + 1) });
    expect(await asked()).toEqual([".claude/hooks/huge.sh"]);
  });

  it("follows links, without hanging on a loop or a pipe", async () => {
    const { trust, at, write, asked } = await joined({ "plain/settings.json": hook("a") });
    fs.symlinkSync("plain", at(".claude"));
    fs.mkdirSync(at("plain/skills"));
    fs.symlinkSync(".", at("plain/skills/loop"));
    fs.symlinkSync("later.json", at(".mcp.json"));
    execFileSync("mkfifo", [at("plain/pipe")]);
    expect(await asked()).toEqual([".claude/pipe", SETTINGS]);
    await (await trust.check()).accept();
    write({ "plain/settings.json": hook("b"), "later.json": {} });
    expect(await asked()).toEqual([SETTINGS, ".mcp.json"]);
  });

  it.each([
    ['"$CLAUDE_PROJECT_DIR"/tools/run.sh', "tools/run.sh"],
    ["bash '${CLAUDE_PROJECT_DIR}/my tools/run it.sh' >> log.txt", "my tools/run it.sh"],
    ["sh my\\ tools/a.sh", "my tools/a.sh"],
    ["cd tools && ./run 2>log.txt", "tools/run"],
    ["node --require=./setup.cjs", "setup.cjs"],
    ["node server", "server/index.js"],
    ["python -m tools.check", "tools/check.py"],
    ["npm run lint", "package.json"],
    ["sh first.sh", "lib/second.sh"],
  ])("returns when the file behind %j arrives or changes", async (command, script) => {
    const { trust, write, asked } = folder({
      [SETTINGS]: hook(command),
      "first.sh": '. "$(dirname "$0")/lib/second.sh"',
    });
    await trust.guard({ trustCurrent: true });
    write({ [script]: "one", "log.txt": "A line" });
    expect(await asked()).toEqual([script]);
    await (await trust.check()).accept();
    write({ [script]: "two" });
    expect(await asked()).toEqual([script]);
  });

  it("is inert and bounded, and says what it leaves out", async () => {
    const allow = Array.from({ length: 100 }, (_, index) => `Rule${index}`);
    const { items } = await joined({
      [SETTINGS]: {
        permissions: { allow },
        ...hook(`a\x1b[2J\n${" ".repeat(900)}b ${"c".repeat(9000)}`),
      },
      ...Object.fromEntries(allow.map((name) => [`.claude/agents/\x1b[H\u202e${name}.md`, ""])),
    });
    const shown = await items();
    expect(shown).toHaveLength(51);
    expect(shown[0].effects[0]).toMatch(
      /^Runs on SessionStart: a\uFFFD\[2J b c+… \(\d+ more characters\)$/,
    );
    expect(shown[0].effects.at(-1)).toMatch(/^And 71 more/);
    expect(shown.at(-1).effects).toEqual(["And 51 more files, not shown"]);
    expect(shown.flatMap(({ path, effects }) => [path, ...effects]).join()).not.toMatch(
      /[\p{Cc}\u202e]/u,
    );
  });

  it("is asked every time while a mounted folder has more than can be checked", async () => {
    const names = Array.from({ length: 2001 }, (_, index) => [`.claude/a/${index}`, ""]);
    const { trust, items } = await joined(Object.fromEntries(names));
    await (await trust.check()).accept();
    expect((await items())[0].effects[0]).toMatch(/more than 2,000 configuration files/);
  });
});
