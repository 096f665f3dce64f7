const base = { id: "item", after_id: null, turn_id: null, created_at: null, open: false };
const by = (name) => ({ user_id: null, name });

export const message = (kind, name, text) => ({
  ...base,
  kind,
  author: by(name),
  content: { text },
});

export const tool = (content, name = "Claude") => ({
  ...base,
  kind: "tool_call",
  author: by(name),
  content,
});

export const output = (text) => ({ type: "content", content: { type: "text", text } });

export const diff = (text) => ({
  type: "diff",
  changes: [{ operation: "modify", path: "/vault/a.md" }],
  patch: text === undefined ? null : { format: "git_patch", text },
});

export const conversation = [
  message("user_message", "Ada", "Fix the typo"),
  message("agent_thought", "Claude", "Read it first.\n\nThen edit."),
  tool({ title: "Edit a.md", status: "completed", content: [diff("@@ -1 +1 @@\n-teh\n+the\n")] }),
  tool({
    title: "Count words",
    status: "failed",
    rawInput: { command: "wc a" },
    content: [output("no a")],
  }),
  message("agent_message", "Claude", "It is **fixed** in `a.md`."),
];

/** Every place in which a teammate's text can stand. */
export const everywhere = (text) => [
  message("user_message", text, text),
  message("agent_thought", text, text),
  tool(
    {
      title: text,
      status: text,
      rawInput: { command: `${text}!` },
      content: [output(text), diff(text)],
    },
    text,
  ),
];
