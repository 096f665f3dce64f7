import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { gist, linesOf, setup, transcriptOf } from "../setup.ts";

const INTERRUPTED = "agent_message: (This turn was interrupted.)";
const FAILING_CHECK = [
  "agent_message: Checking.",
  "Read failed",
  "Bash failed",
  "Write failed",
  "agent_message: Running the slow check.",
  "Bash failed",
  INTERRUPTED,
];
const THREADS = {
  plain: [
    "user_message: Say hello.",
    "agent_message: Hello! How can I help with your vault?",
    "user_message: What did I just ask?",
    "agent_message: You asked me to say hello.",
  ],
  edit: [
    "user_message: Fix the typo in Notes/Garden.md and log it.",
    "agent_thought: I should read the note before I change it.",
    "agent_message: Let me read the note.",
    "Read completed",
    "agent_thought: The typo is 'tomatos'.",
    "Edit completed",
    "Write completed",
    "Bash completed",
    "agent_message: Fixed the typo and wrote [[Log]].",
  ],
  interrupted: [
    "user_message: Check the missing note.",
    ...FAILING_CHECK,
    "user_message: Tell a long story.",
    "agent_message: Once upon a time there was a vault with",
    INTERRUPTED,
    "user_message: Check the missing note again.",
    ...FAILING_CHECK,
    "user_message: Never mind.",
    "agent_message: All right, I stopped the check.",
  ],
  subagent: [
    "user_message: Use a subagent to summarize the garden note.",
    "agent_message: I will delegate this.",
    "Agent completed",
    "agent_message: The subagent says the note is about planting in May.",
  ],
  "subagent-background": [
    "user_message: Delegate in the background: summarize the garden note.",
    "agent_message: I will delegate this.",
    "Agent completed",
    "agent_message: The subagent is working on it.",
    "agent_message: (A background subagent finished)",
    "agent_message: The subagent says the note is about planting in May.",
  ],
};

const SUBAGENT = [
  "user_message: Summarize Notes/Garden.md in one line.",
  "agent_thought: Read it first.",
  "agent_message: Reading the note.",
  "Read completed",
  "agent_message: The note is about planting in May.",
];

it.each(Object.keys(THREADS))(
  "makes a faithful thread of %s, and adds nothing again",
  async (name) => {
    const { share, read, emulator } = await setup();
    const first = await share(transcriptOf(name), ["--everything"]);
    const allRecords = () =>
      emulator
        .threads()
        .flatMap(({ threadId, reference }) => emulator.records(reference ?? threadId));
    const records = allRecords();
    expect(first).toMatchObject({
      exitCode: 0,
      stderr: "",
      visibility: "private",
      exported: records.filter(({ update }) => update.sessionUpdate !== "session_info_update")
        .length,
    });
    expect((await read(first.url)).map(gist)).toEqual(THREADS[name]);

    expect(await share(transcriptOf(name))).toEqual({ ...first, exported: 0 });
    expect(allRecords()).toEqual(records);
    const children = emulator
      .threads()
      .slice(1)
      .map(async ({ reference }) => (await read(reference)).map(gist));
    expect(await Promise.all(children)).toEqual(name.startsWith("subagent") ? [SUBAGENT] : []);
  },
);

it("finds a chat by its session id, and adds only what it has gained", async () => {
  const { share, read, save, home, emulator } = await setup();
  const id = "7833c87d-e6ca-4cbf-90ef-8f90577f8614";
  const lines = await linesOf("plain");
  const firstTurn = lines.slice(
    0,
    lines.findIndex((line) => line.includes("What did I just ask?")),
  );
  await mkdir(join(home, ".claude/projects/-vault"), { recursive: true });
  const file = await save(`.claude/projects/-vault/${id}.jsonl`, firstTurn.join(""));
  const { threadId } = await share(id);
  const before = emulator.records(threadId).length;

  await save(`.claude/projects/-vault/${id}.jsonl`, lines.join(""));
  expect(await share(file)).toMatchObject({ threadId, exported: 2 });
  expect(emulator.records(threadId)).toHaveLength(before + 2);
  expect((await read(threadId)).map(gist)).toEqual(THREADS.plain);
});

it("remembers a thread's choice and private paths, until it is told to go back", async () => {
  const { share, read, save } = await setup();
  const row = (type, uuid, content) => ({ type, uuid, cwd: "/vault", message: { content } });
  const lines = [];
  async function shareTurn(name, ...flags) {
    const cat = (id, path) => [
      row("assistant", `a${id}`, [
        { type: "tool_use", id, name: "Bash", input: { command: `cat ${path}` } },
      ]),
      row("user", `r${id}`, [{ type: "tool_result", tool_use_id: id, content: `${id} words` }]),
    ];
    lines.push(row("user", name, name), ...cat(`${name} journal`, "Areas/Journal/May.md"));
    lines.push(...cat(`${name} garden`, "Garden.md"));
    const text = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
    return share(await save("chat.jsonl", text), flags);
  }

  const first = await shareTurn("first", "--everything", "--private", "Journal");
  expect(first.stderr).toMatch(/^[^\n]*"Journal" matches no file or folder[^\n]*$/);
  await shareTurn("second");
  await shareTurn("third", "--no-everything");
  expect(JSON.stringify(await read(first.url)).match(/\w+ \w+ words/g)).toEqual([
    "first garden words",
    "second garden words",
  ]);
});

it("works with no set-up, apart from real state, through to a watch of the link", async () => {
  const { run, home } = await setup();
  const flags = ["--emulator", "--state-dir", "mine", "--store", "file"];
  const shared = await run(["share", transcriptOf("edit"), "--yes", "--tool-output", ...flags], {
    env: {},
  });
  const link = shared.stdout.split("\n").at(-1);
  const watched = await run(["watch", link, "--once", "--markdown", ...flags], { env: {} });

  expect(watched.stdout).toMatch(/^## Me\n\nFix the typo/);
  expect(watched.stdout).toContain("**Tool:** Edit Notes/Garden.md (done)");
  expect(watched.stdout).toContain("-Plant tomatos in May.\n+Plant tomatoes in May.\n```");
  expect(await readdir(join(home, "mine"))).toEqual(["emulator"]);
  expect(await readdir(home)).not.toContain("state");
});

it("says who would see what, and shares nothing without a terminal or --yes", async () => {
  const { run, emulator } = await setup();
  const flags = ["--emulator", "--visibility", "organization", "--invite", "bo@example.com"];
  const { exitCode, stderr } = await run(["share", transcriptOf("plain"), ...flags], {
    input: "y\n",
  });
  expect(exitCode).toBe(1);
  expect(stderr).toContain("everyone in Example Team and bo@example.com");
  expect(stderr).toContain("Add --yes");
  expect(emulator.threads()).toEqual([]);
});

it("prints in a dry run exactly what it would then share", async () => {
  const { run, share, emulator } = await setup();
  const flags = ["--private", "Notes/Log.md", "--mask", "tomato\\w+", "--no-thoughts"];
  const text = await run(["share", transcriptOf("edit"), "--emulator", "--dry-run", ...flags]);
  expect(text.stdout).toMatch(
    /^Prompt\n {2}Fix the typo[^]*^Hidden: .*\(\d+\)[^]*^Who: +you \(a private thread/m,
  );
  expect(text.stdout).not.toMatch(/tomato|Thought|Fixed a typo in/);
  const { entries } = await share(transcriptOf("edit"), ["--dry-run", ...flags]);
  expect(emulator.threads()).toEqual([]);

  const { threadId } = await share(transcriptOf("edit"), flags);
  const updatesOf = (list) => list.map(({ update }) => update);
  expect(updatesOf(emulator.records(threadId))).toEqual(updatesOf(entries));
});

it("reports each invitation, and names the earlier audience before adding to a thread", async () => {
  const { run, emulator } = await setup();
  const share = (...flags) => run(["share", transcriptOf("plain"), "--emulator", ...flags]);
  const { stdout } = await share(
    "-y",
    "--visibility",
    "organization",
    "--invite",
    "Bo Diddley <bo@example.com>",
    "mailto:bo@example.com,ada@example.com",
  );
  expect(stdout).toContain(
    "Invited bo@example.com.\nCould not invite ada@example.com: already a member",
  );
  expect(emulator.threads()).toMatchObject([
    { visibility: "organization", invited: ["bo@example.com"] },
  ]);

  expect((await share()).stderr).toContain("everyone in Example Team, bo@example.com");
});
