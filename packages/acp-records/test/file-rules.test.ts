import { expect, it } from "vitest";
import { isAgentInstructions } from "../src/index.ts";

it.each([
  ...["CLAUDE.md", "a/b/claude.LOCAL.md", "AGENTS.md", "a\\AGENTS.override.md", "Gemini.md"],
  ...["opencode.json", "a/opencode.jsonc", ".mcp.json", "a/.claude/settings.json", ".cursorrules"],
  ...["CONTEXT.md", "tui.json", ".opencode/plugin/a.js", ".codex/config.toml", ".gemini/.env"],
  ...[".clinerules/style.md", ".github/copilot-instructions.md", ".github/instructions/a.md"],
  ...["CLAUDE.md. ", "CLAUDE.md::$DATA", "AGENT\u017f.md", "CLA\u200cUDE.md"],
])("takes %j for an agent's instructions", (path) => {
  expect(isAgentInstructions(path)).toBe(true);
});

it.each(["", "Plan.md", "About CLAUDE.md", "claude/notes.md", "agents.txt", ".github/FUNDING.yml"])(
  "takes %j for an ordinary file",
  (path) => expect(isAgentInstructions(path)).toBe(false),
);
