import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { createVault, homeVariables, privatePhrase } from "@delta-bridge/fixtures";
import { threadText } from "@delta-bridge/session/render";
import { execa } from "execa";
import { expect, it, vi } from "vitest";
import { createStage } from "../src/stage.ts";
import { acpDesk, command } from "./acp-desk.ts";
import { watchAs } from "./watching.ts";

vi.setConfig({ testTimeout: 180_000 });

const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const files = {
  "Journal/2026-04-12.md": "The garden made me cry: canary-uncommitted.\n",
  "Journal/canary-name.md": "In the garden, canary-grep.\n",
  "Notes/canary-salary.md": "---\nprivate: true\n---\ncanary-marked\n",
  "Notes/Plain.md": "canary-read\n",
  "Notes/Beds.md": "canary-context\nNorth: lettuce\ncanary-context\n",
  "Notes/Old.md": "canary-replaced\n",
  "Notes/bed.png": Buffer.from(PIXEL, "base64"),
  "../canary-outside.txt": "canary-elsewhere\n",
  ".claude/settings.local.json": JSON.stringify({
    permissions: { allow: ["Bash", "Read"] },
    env: { CLAUDE_CODE_ENABLE_TODO_TOOLS: "1" },
  }),
};
const SECRETS = [
  ...["uncommitted", "name", "grep", "salary", "marked", "read", "context", "replaced"],
  ...["outside", "elsewhere", "thought", "report", "written"],
]
  .map((word) => `canary-${word}`)
  .concat(privatePhrase, PIXEL.slice(0, 12));

const tool = (name, input) => ({ name, input });
const run = (command, description) => tool("Bash", { command, description });
const read = (file_path) => tool("Read", { file_path });
const delegated = `My memory says that ${privatePhrase}. Check the plain note.`;
const PROMPT = "What should go in the garden?";

const script = {
  [PROMPT]: [
    {
      thinking: `My memory file says that ${privatePhrase}: canary-thought.`,
      tools: [tool("TaskCreate", { subject: "Add garlic", description: "In the north bed" })],
    },
    {
      tools: [
        run("grep -ri garden .", "Search the notes"),
        run('find "$PWD" -name "*.md"', "List the notes"),
        run("git diff", "See recent changes"),
        run("cat *.md", "Read the top notes"),
      ],
    },
    {
      tools: [
        ...["Notes/canary-salary.md", "../canary-outside.txt", "Notes/bed.png"],
        ...["Notes/Beds.md", "Notes/Old.md"],
      ].map(read),
    },
    {
      tools: [
        tool("Agent", { description: "Check a note", prompt: delegated, run_in_background: false }),
      ],
    },
    {
      tools: [
        tool("Edit", { file_path: "Notes/Beds.md", old_string: "lettuce", new_string: "garlic" }),
        tool("Write", { file_path: "Notes/Old.md", content: "canary-written\n" }),
      ],
    },
    "Garlic goes in the north bed.",
  ],
  [delegated]: [{ tools: [read("Notes/Plain.md")] }, "It is plain: canary-report."],
};

async function fill(vault) {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(vault, path)), { recursive: true });
    await writeFile(join(vault, path), content);
  }
}

async function transcriptsIn(home) {
  const projects = join(home, ".claude/projects");
  const names = await readdir(projects, { recursive: true });
  return names.filter((name) => name.endsWith(".jsonl")).map((name) => join(projects, name));
}

/** The thread as a teammate reads it, once nothing that the agent saw is found in it. */
async function readChecked(stage, home, link, expected = SECRETS) {
  const bo = watchAs(stage, "bo", link);
  await expect.poll(() => bo.lines().at(-1)).toContain("Garlic goes in the north bed.");
  const threads = stage.emulator.threads();
  const records = threads.map(({ threadId, reference }) =>
    stage.emulator.records(reference ?? threadId),
  );
  const sent = JSON.stringify([threads, records]);
  expect([...SECRETS, stage.directory].filter((each) => sent.includes(each))).toEqual([]);

  const seen = await Promise.all((await transcriptsIn(home)).map((path) => readFile(path, "utf8")));
  expect(expected.filter((each) => !seen.join("").includes(each))).toEqual([]);
  return `${threadText(bo.view.items())}\n`.replaceAll(/\d+ lines?,/g, "N lines,");
}

it("leaks nothing that the real Claude Code sees, live or from its transcript", async () => {
  await using stage = await createStage(script);
  const ada = await stage.desk("ada", { git: true });
  await fill(ada.vault);
  const { url } = await ada.session.share({ visibility: "organization" });
  await ada.view.type(PROMPT);
  await ada.session.flush();
  const live = await readChecked(stage, ada.home, url);
  await expect(live).toMatchFileSnapshot("expected/default-thread.txt");

  const [transcript] = (await transcriptsIn(ada.home)).filter((path) => !/subagents/.test(path));
  const flags = ["--yes", "--json", "--emulator", "--visibility", "organization"];
  const { stdout } = await execa(process.execPath, [command, "share", transcript, ...flags], {
    env: {
      ...stage.emulator.computer("ada").env,
      ...homeVariables(ada.home),
      XDG_STATE_HOME: ada.home,
    },
  });
  const stored = await readChecked(stage, ada.home, JSON.parse(stdout).url);
  const steps = (thread) => thread.match(/^▸.*/gm);
  expect(steps(stored)).toEqual(steps(live));
  expect(stored).toContain("+North: garlic");
});

it.each([1, 2])("leaks nothing over ACP v%i", async (version) => {
  await using stage = await createStage(script);
  const ada = await acpDesk(stage, "ada", ["--share", "--visibility", "organization"], { version });
  const vault = await createVault(join(ada.home, "vault"), { git: true });
  await fill(vault);
  await ada.prompt(await ada.open(vault), PROMPT);
  await expect.poll(ada.link).toBeDefined();

  const thread = await readChecked(stage, ada.home, ada.link());
  for (const part of ["Add garlic", "Run git: See recent changes", "+North: garlic"])
    expect(thread).toContain(part);
});
