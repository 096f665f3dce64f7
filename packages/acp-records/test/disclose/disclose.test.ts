import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createOutgoing } from "../../src/index.ts";
import { call, everything, message, result } from "../support/outgoing.ts";
import { directory, vaultThread } from "../support/vault.ts";

const shown = ({ content }) =>
  content.map((part) => part.content?.text ?? part.patch?.text ?? part.changes[0].path).join("\n");
const hunk = (oldStart, ...lines) => ({ oldStart, newStart: oldStart, lines });
const path = `${directory}/Local.md`;
const edit = call("Edit", { file_path: path, old_string: "a", new_string: "b" });

it.each([
  ["Read", { file_path: path }, "Read Local.md"],
  ["Read", { file_path: "/etc/hosts" }, "Read a file outside the folder"],
  ["Edit", { file_path: "Marked.md" }, "Edit a private file"],
  ["Bash", { command: "git diff -- a.md", description: "See changes" }, "Run git: See changes"],
  ["Bash", { command: 'cd "My notes" && LANG=C /usr/bin/grep -ri a' }, "Run grep"],
  ["Bash", { command: "A=$(cat my words) ls" }, "Run a command"],
  ["Bash", { command: "# my words\nls" }, "Run a command"],
  ["Bash", { command: "ls", description: `List ${directory}/Notes` }, "Run ls: List ./Notes"],
  ["Bash", { command: "cat Marked.md", description: "Read my pay" }, "Run a command"],
  ["Bash", { command: 'cat "$PWD/Marked.md"' }, "Run a command"],
  ["Bash", { command: "obsidian read file=Marked" }, "Run a command"],
  ["Bash", { command: "/tmp/layoffs.sh", description: "Do it" }, "Run a command: Do it"],
  ["Grep", { pattern: "beans" }, "Search files"],
  ["LS", { path: "Notes" }, "List a folder"],
  ["WebFetch", { url: "https://example.com" }, "Fetch a page"],
  ["mcp__bank__balance", {}, "Use a tool"],
  ["Skill", { skill: "review", args: "my pay" }, "Use a skill: review"],
])("titles %s %j as %j", async (name, input, title) => {
  const [update] = await vaultThread()(call(name, input));
  expect([update.title, update.rawInput]).toEqual([title, undefined]);
});

it.each([
  ["a patch's header", "apply_patch", "edit", { patchText: "*** Delete File:Marked.md\r\n" }, ""],
  [
    "its folder and its command",
    "Bash",
    "execute",
    { command: "cat ../Marked.md", cwd: "Notes" },
    "",
  ],
  ["its output", "Grep", "search", { pattern: "a" }, "Local.md:1:a\nMarked.md:4:"],
  ["an unknown agent's home", "Bash", "execute", { command: "cat ~/.newagent/memory" }, ""],
])("withholds a call that is private by %s", async (_, name, kind, input, output) => {
  vi.stubEnv("HOME", "/home/ada").stubEnv("USERPROFILE", "/home/ada");
  onTestFinished(() => void vi.unstubAllEnvs());
  const send = vaultThread(everything);
  const [, update] = await send(call(name, input, { kind }), result(`${output}Words`));
  expect(shown(update)).toBe("[withheld: private path]");
});

it("gives only the size of a command's output", async () => {
  const images = [{ data: "AAAA", mimeType: "image/png" }];
  const [, many, none] = await vaultThread()(
    call("Bash", { command: "ls" }),
    result("a\n".repeat(12), { images }),
    result(""),
  );
  expect([shown(many), shown(none)]).toEqual([
    "12 lines and 1 image, kept on the sender's computer",
    "",
  ]);
});

describe("an edit", () => {
  it("sends each run of changed lines at its place, under a neutral root", async () => {
    const hunks = [hunk(4, " one", "-two", "+2", " three", "+3½", " four", "\\ No newline")];
    const [, update] = await vaultThread()(edit, result("…", { changes: [{ path, hunks }] }));
    expect(update.content[0].changes).toEqual([
      { operation: "modify", path: "/workspace/Local.md" },
    ]);
    expect(shown(update)).toBe(
      "diff --git a/Local.md b/Local.md\n--- a/Local.md\n+++ b/Local.md\n@@ -5,1 +5,1 @@\n-two\n+2\n@@ -6,0 +7,1 @@\n+3½\n",
    );
  });

  it("masks a changed line that only its neighbour shows to be a secret", async () => {
    const fence = (word) => ` -----${word} ${"PRIVATE"} KEY-----`;
    const hunks = [hunk(1, fence("BEGIN"), `+${"MIIEv".repeat(12)}`, fence("END"))];
    const [, update] = await vaultThread()(edit, result("", { changes: [{ path, hunks }] }));
    expect(shown(update)).toContain("+[masked]");
  });

  it("is drawn from its input if the result reports nothing", async () => {
    expect(shown((await vaultThread()(edit, result("Done")))[1])).toBe(
      "/workspace/Local.md\nIn Local.md:\n-a\n+b",
    );
  });

  const excerpt = (oldText, newText) => ({ path, oldText, newText, isExcerpt: true });
  const now = { more: { "Local.md": "one\n1½\nsow two\nthree\nthree\nreap 4\n" } };

  it("finds the lines of its excerpts in the file", async () => {
    const changes = [excerpt("one\n", "one\n1½\n"), excerpt("four", "4")];
    const [, update] = await vaultThread({}, now)(edit, result("", { changes }));
    expect(shown(update)).toMatch(
      /@@ -1,0 \+2,1 @@\n\+1½\n@@ -5,1 \+6,1 @@\n-reap four\n\+reap 4\n$/,
    );
  });

  it.each([
    ["fits twice", excerpt("3", "three"), now],
    ["is no longer there", excerpt("3", "drei"), now],
    ["is not written yet", excerpt("sow two", "two"), now],
    ["is from before the share", excerpt("four", "4"), { ...now, live: false }],
  ])("claims no line numbers for an excerpt that %s", async (_, change, options) => {
    const [, update] = await vaultThread({}, options)(edit, result("", { changes: [change] }));
    expect(shown(update)).toBe(
      `/workspace/Local.md\nIn Local.md:\n-${change.oldText}\n+${change.newText}`,
    );
  });

  it.each([
    ["Old.md", /\+Words\n\nMoved Old.md to Local.md$/],
    ["../Outside.md", /^1 changed line, kept on the sender's computer\n\/workspace\/Local.md$/],
    ["Journal/May.md", /^\[withheld: private path\]$/],
  ])("that moves %s shows what its old place allows", async (from, expected) => {
    const changes = [{ path, oldPath: `${directory}/${from}`, hunks: [hunk(1, "+Words")] }];
    expect(shown((await vaultThread()(edit, result("", { changes })))[1])).toMatch(expected);
  });

  it("sends a new note", async () => {
    const write = call("Write", { file_path: path, content: "New" });
    const changes = [{ path, oldText: null, newText: "New\n" }];
    expect(shown((await vaultThread()(write, result("", { changes })))[1])).toContain("+New");
  });

  const nameless = (title) => call("edit", undefined, { kind: "edit", paths: [path], title });
  it.each([
    ["deletes", nameless(), [{ path, oldText: "Old\nwords\n", newText: "" }]],
    ["replaces", nameless(), [{ path, oldText: "Old\n\n", newText: "New\n\n" }]],
    ["writes over", nameless("Writing to a"), [{ path, oldText: "#\nOld\n", newText: "#\nNew\n" }]],
    [
      "may replace",
      call("Write", { file_path: path, content: "New\nwords" }),
      [{ path, hunks: [] }],
    ],
  ])("that %s a whole file sends its size", async (_, event, changes) => {
    const [, update] = await vaultThread()(event, result("", { changes }));
    expect(shown(update)).toBe(
      "2 changed lines, kept on the sender's computer\n/workspace/Local.md",
    );
  });

  it.each([
    ["removes the mark", { hunks: [hunk(1, " ---", "-private: true", "+private: false")] }],
    ["adds the mark", { oldText: null, newText: "---\nprivate: true\n---\nWords" }],
    [
      "was made while it had the mark",
      { hunks: [hunk(9, "+Words")], original: "---\nprivate: true" },
    ],
  ])("that %s is private", async (_, change) => {
    const changes = [{ path, ...change }];
    const [, update] = await vaultThread(everything)(edit, result("", { changes }));
    expect(shown(update)).toBe("[withheld: private path]");
  });

  it("stays private if the note was when it was called", async () => {
    const more = { "Local.md": "---\nprivate: true\n---" };
    const send = vaultThread({}, { more });
    await send(edit);
    more["Local.md"] = "";
    expect(shown((await send(result("")))[0])).toBe("[withheld: private path]");
  });
});

it.each([
  ["---\r\ntags: [a]\r\nPrivate : True # yes\r\n---\r\n", true],
  ['---\n"private": "true"\n---', true],
  ["---\nprivate: yes\nbroken: [\n---", true],
  ["---\nprivate:\n  - true\n---", true],
  ["\n---\n{ a: 1, private: true }\n---", true],
  ["---\nprivate: false\nnot-private: true\n---\nprivate: true", false],
  ["Write private: true to hide a note.", false],
])("finds a note that starts with %j private: %s", async (start, isPrivate) => {
  const send = vaultThread({}, { more: { "Local.md": start } });
  const [{ title }] = await send(call("Read", { file_path: path }));
  expect(title).toBe(isPrivate ? "Read a private file" : "Read Local.md");
});

it("sends no read from before the share, nor the listing of a folder", async () => {
  const read = (file_path, more) => [call("Read", { file_path }, more), result("Words")];
  const outputs = [
    await vaultThread()(...read("Synced.md")),
    await vaultThread()(...read("Synced.md", { isBeforeShare: true })),
    await vaultThread({ toolOutput: true })(...read("Notes")),
  ].map(([, update]) => shown(update));
  const size = "1 line, kept on the sender's computer";
  expect(outputs).toEqual(["Words", size, size]);
});

it("has nothing in scope for an agent without a folder", async () => {
  const outputOf = async (privacy) => {
    const outgoing = createOutgoing({ settings: () => ({ privacy }) });
    await outgoing.prepare(call("Read", { file_path: "a.txt" }), { live: true });
    return shown((await outgoing.prepare(result("Words"), { live: true })).update);
  };
  expect(await outputOf({})).toMatch(/^1 line, kept/);
  expect(await outputOf(everything)).toBe("Words");
});

it("shows a plan while it waits for approval, and a question with its answer", async () => {
  const options = [{ label: "North", description: "Shady" }, { label: "South" }];
  const [plan, , , answered] = await vaultThread()(
    call("ExitPlanMode", { plan: "1. Dig" }),
    result(`Saved to /home/ada/.claude/plans/a.md`),
    call("AskUserQuestion", { questions: [{ question: "Which bed?", options }] }),
    result("Which bed? North"),
  );
  expect([shown(plan), shown(answered)]).toEqual([
    "1. Dig",
    "Which bed?\n- North: Shady\n- South\n\nWhich bed? North",
  ]);
});

it("gives a subagent its name as its prompt, and none of its words", async () => {
  const events = [
    message("My memory says…", { type: "user_message" }),
    message("Hm", { type: "agent_thought" }),
    message("It says…"),
    { type: "turn_end", stopReason: "error", error: "It said…" },
  ];
  const subagent = { sender: "parent", subagentName: "Check the beds" };
  expect(await vaultThread({}, subagent)(...events)).toMatchObject([
    { sessionUpdate: "user_message", content: [{ text: "Check the beds" }] },
    { state: "idle", error: { message: "The agent failed." } },
  ]);
  expect(await vaultThread({ thoughts: true }, subagent)(...events)).toHaveLength(4);
});

it("takes absolute paths out of commands, their output and errors", async () => {
  const [command, output, end] = await vaultThread(everything)(
    call("Bash", { command: `ls ${directory} ${directory}-2 /home/ada/Taxes` }),
    result(`${directory}/Local.md`),
    { type: "turn_end", stopReason: "error", error: `No ${directory}/a.` },
  );
  expect([command.title, command.rawInput.command, shown(output), end.error.message]).toEqual([
    "Run ls . ~/vault-2 ~/Taxes",
    "ls . ~/vault-2 ~/Taxes",
    "./Local.md",
    "No ./a.",
  ]);
});
