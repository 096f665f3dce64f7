import * as fc from "fast-check";
import { expect, it } from "vitest";
import { acpErrors } from "../support/acp.ts";
import { directory, vaultThread } from "../support/vault.ts";

// Every field of a random call holds a canary with its name. The table of docs/privacy.md is written
// out again here, and the canaries that leave must be exactly those that it allows.

const canary = (field) => `zz${field}zz`;
const STANDINGS = {
  "Local.md": "local",
  "code.ts": "local",
  "Synced.md": "synced",
  ".gitignore": "synced",
  "Gone.md": "unchecked",
  "../Outside.md": "outside",
  "Door.md": "outside",
  "Journal/May.md": "private",
  "Marked.md": "private",
  "Alias.md": "private",
  "Export.md": "private",
  ".trash/Old.md": "private",
};

const text = (...fields) => Object.fromEntries(fields.map((field) => [field, canary(field)]));
const stray = { ...text("extra"), [canary("key")]: [{ deep: canary("deep") }] };
const STRAY = ["extra", "key", "deep"];

/** `input` lists the canaries of its input, and `always` those of them that are meant for people. */
const TOOLS = [
  { is: "read", name: "Read", make: (file_path) => ({ file_path }) },
  { is: "read", name: "view_file", make: (AbsolutePath) => ({ AbsolutePath }) },
  { is: "read", name: canary("name"), kind: "read", byPaths: true },
  {
    is: "edit",
    name: "Edit",
    make: (file_path) => ({ file_path, ...text("old_string", "new_string") }),
  },
  { is: "edit", name: canary("name"), kind: "edit", byPaths: true },
  { is: "write", name: "Write", make: (file_path) => ({ file_path, ...text("content") }) },
  {
    is: "command",
    name: "Bash",
    make: (path) => ({
      command: `A=${canary("variable")} cat ${path} ${canary("argument")}`,
      ...text("description"),
    }),
    input: ["variable", "argument", "description"],
    always: ["description"],
  },
  {
    is: "command",
    name: "Grep",
    make: (path) => ({ path, ...text("pattern") }),
    input: ["pattern"],
  },
  {
    is: "command",
    name: "WebFetch",
    make: () => text("url", "prompt"),
    input: ["url", "prompt"],
    noFile: true,
  },
  {
    is: "command",
    name: `mcp__a__${canary("name")}`,
    make: (file_path) => ({ file_path }),
    input: ["name"],
  },
  {
    is: "command",
    name: canary("name"),
    make: (note) => ({ note, ...text("todos", "plan") }),
    input: ["name", "todos", "plan"],
  },
  {
    is: "command",
    name: canary("name"),
    kind: "edit",
    make: () => text("patch"),
    noFile: true,
    hidesFiles: true,
  },
  { is: "plan", name: "ExitPlanMode", make: () => text("plan", "planFilePath"), always: ["plan"] },
  {
    is: "plan",
    name: "TodoWrite",
    make: () => ({ todos: [text("content", "activeForm")] }),
    always: ["content"],
  },
  {
    is: "question",
    name: "AskUserQuestion",
    make: () => ({ questions: [text("question", "header")] }),
    always: ["question"],
  },
  { is: "skill", name: "Skill", make: () => text("skill", "args"), always: ["skill"] },
  {
    is: "subagent",
    name: "Agent",
    make: () => text("description", "prompt"),
    always: ["description"],
    input: ["prompt"],
  },
];

const image = { mimeType: "image/png", data: canary("pictures") };

function eventsOf({ tool, file, failed }) {
  const path = `${directory}/${file}`;
  const lines = [` ${canary("context")}`, `-${canary("removed")}`, `+${canary("added")}`];
  const change = {
    path,
    hunks: [{ oldStart: 1, newStart: 1, lines }],
    original: canary("original"),
  };
  const isEdit = (tool.is === "edit" || tool.is === "write") && !failed;
  return [
    {
      ...{ type: "tool_call", id: "c", name: tool.name, kind: tool.kind, ...text("title") },
      input: { ...tool.make?.(path), ...stray },
      paths: tool.byPaths ? [path] : undefined,
    },
    {
      type: "tool_result",
      id: "c",
      failed,
      ...text("output"),
      images: [image],
      changes: isEdit ? [change] : [],
    },
  ];
}

function allowed({ tool, file, failed, privacy, live, isSubagent }) {
  const { thoughts, toolOutput, shellOutput } = privacy;
  const { is, input = [], always = [] } = tool;
  let standing = STANDINGS[file];
  if (standing === "synced" && !live) standing = file.startsWith(".") ? "private" : "local";
  const result = toolOutput === false ? [] : ["output", "pictures"];

  if (is === "skill") return always;
  if (is === "subagent") return thoughts ? [...always, ...input, ...STRAY, ...result] : always;
  if (is === "plan" || is === "question") {
    if (isSubagent && !thoughts) return [];
    return is === "question" && !failed ? [...always, "output"] : always;
  }
  if (standing === "private" && !tool.noFile) return [];
  if (tool.hidesFiles) return [];
  if (is === "command") return shellOutput ? [...input, ...STRAY, "title", ...result] : always;

  if (standing === "outside" || toolOutput === false) return [];
  const isReadable = toolOutput === true || standing === "synced";
  if (is === "read" || failed) return isReadable ? result : [];
  if (isReadable) return ["context", "removed", "added"];
  return standing === "local" && is === "edit" ? ["removed", "added"] : [];
}

it("lets out of a random call exactly what the table allows", async () => {
  const flag = fc.constantFrom(undefined, undefined, true, false);
  const situation = fc.record({
    tool: fc.constantFrom(...TOOLS),
    file: fc.constantFrom(...Object.keys(STANDINGS)),
    failed: fc.boolean(),
    privacy: fc.record({ thoughts: flag, toolOutput: flag, shellOutput: flag }),
    live: fc.boolean(),
    isSubagent: fc.boolean(),
  });
  const property = fc.asyncProperty(situation, async (given) => {
    const { privacy, live, isSubagent, file, tool } = given;
    const send = vaultThread(privacy, { live, subagentName: isSubagent ? "Helper" : undefined });
    const updates = await send(...eventsOf(given));
    const sent = JSON.stringify(updates);

    const left = new Set(Array.from(sent.matchAll(/zz(\w+?)zz/gi), ([, field]) => field));
    expect([...left].sort()).toEqual([...new Set(allowed(given))].sort());
    expect(sent).not.toContain("/home/ada");
    expect(updates.flatMap(acpErrors)).toEqual([]);
    const isCommandShown = tool.is === "command" && privacy.shellOutput;
    if (STANDINGS[file] === "private" || (STANDINGS[file] === "outside" && !isCommandShown))
      expect(sent).not.toContain(file.split("/").at(-1));
  });
  await fc.assert(property, { seed: 11, numRuns: 3000 });
});
