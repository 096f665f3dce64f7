import { expect, it } from "vitest";
import { createCleaner, toUpdate } from "../../src/index.ts";

const history = { directory: "/vault", live: false };
const live = { directory: "/vault", live: true };

it.each([
  { type: "agent_message", id: "a", text: " \n" },
  { type: "user_message", id: "u", text: "", images: [] },
  { type: "title", title: "\t" },
  { type: "identity", chatId: "c" },
])("has nothing to show for %j", (event) => {
  expect(toUpdate(event, live)).toBeUndefined();
});

it.each([
  [{ type: "user_message", id: "u", text: "Hi" }, "user_message"],
  [{ type: "agent_thought", id: "t", text: "Hm" }, "agent_thought"],
  [{ type: "tool_call", id: "c", name: "Edit" }, "tool_call"],
  [{ type: "tool_result", id: "c", output: "" }, "tool_call"],
  [{ type: "tool_result", id: "c", output: "", changes: [{ path: "/a", hunks: [] }] }, "edit"],
])("marks %j as activity only when it is live", (event, kind) => {
  expect(toUpdate(event, live)._meta.delta).toEqual({
    work_origin: "external_agent",
    interaction_surface: "cli",
    activity_kind: kind,
  });
  expect(toUpdate(event, history)).not.toHaveProperty("_meta");
});

it.each([
  [{ type: "turn_start" }, { state: "running" }],
  [{ type: "turn_end" }, { state: "idle", stopReason: "end_turn" }],
  [
    { type: "turn_end", stopReason: "cancelled", error: "unused" },
    { state: "idle", stopReason: "cancelled" },
  ],
  [
    { type: "turn_end", stopReason: "error", error: "No credit" },
    { state: "idle", stopReason: "error", error: { code: -32603, message: "No credit" } },
  ],
])("turns %j into a state", (event, state) => {
  expect(toUpdate(event, live)).toEqual({ sessionUpdate: "state_update", ...state });
});

const contentWith = (image) =>
  toUpdate({ type: "user_message", id: "u", text: "", images: [image] }, history).content;

it("keeps a prompt that is only an image", () => {
  const image = { data: "AAAA", mimeType: "image/png" };
  expect(contentWith(image)).toEqual([{ type: "image", ...image }]);
});

it.each([
  { data: "", mimeType: "image/png" },
  { data: "AAA", mimeType: "image/png" },
  { data: "AB==", mimeType: "image/png" },
  { data: "AA-_", mimeType: "image/png" },
  { data: "data:image/png;base64,AAAA", mimeType: "image/png" },
  { data: "AAAA", mimeType: "text/html" },
])("says in words that %j was left out", (image) => {
  expect(contentWith(image)).toEqual([
    { type: "text", text: expect.stringContaining("Image left out") },
  ]);
});

it.each([
  ["Read", { file_path: "/vault/Notes/A.md" }, "read", "Read Notes/A.md"],
  ["Read", { file_path: "/vault-2/A.md" }, "read", "Read /vault-2/A.md"],
  ["Read", { file_path: "/vault/..notes/A.md" }, "read", "Read ..notes/A.md"],
  ["Read", { file_path: 7 }, "read", "Read"],
  ["Write", { file_path: "A.md" }, "edit", "Write A.md"],
  ["Grep", { pattern: "to-?do", path: "/vault" }, "search", "Search to-?do"],
  ["Bash", { command: "ls Notes" }, "execute", "Run ls Notes"],
  ["WebFetch", { url: "https://example.com" }, "fetch", "Fetch https://example.com"],
  ["Agent", null, "think", "Subagent"],
  ["view_file", { AbsolutePath: "/vault/A.md" }, "read", "Read A.md"],
  ["list_dir", { DirectoryPath: "/vault" }, "read", "List ."],
  ["run_command", { CommandLine: "git status" }, "execute", "Run git status"],
  ["mcp__linear__create_issue", {}, "other", "Create issue (linear)"],
  ["generate_image", {}, "other", "Generate image"],
  ["constructor", {}, "other", "Constructor"],
])("describes %s with %j", (name, input, kind, title) => {
  expect(toUpdate({ type: "tool_call", id: "c", name, input }, history)).toMatchObject({
    name,
    kind,
    title,
    rawInput: input,
    status: "in_progress",
  });
});

it("prefers the adapter's own title and kind", () => {
  const call = { type: "tool_call", id: "c", name: "Read", title: "Look", kind: "search" };
  expect(toUpdate(call, history)).toMatchObject({ title: "Look", kind: "search" });
});

it.each([history, live])("credits only a prompt to its sender, through cleaning", async (base) => {
  const metaOf = async (type, sender) => {
    const update = toUpdate({ type, id: "m", text: "Look" }, { ...base, sender });
    return (await createCleaner().clean(update))._meta?.delta;
  };
  expect(await metaOf("user_message", "parent")).toEqual({
    ...(await metaOf("user_message")),
    sender: { external_id: "parent" },
  });
  expect(await metaOf("agent_message", "parent")).toEqual(await metaOf("agent_message"));
});
