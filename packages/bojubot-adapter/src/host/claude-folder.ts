import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { asText, member } from "./members.ts";

/**
 * The folder in which Claude Code keeps its transcripts and settings: `.claude` in `claudeHome` if
 * that is given, else `CLAUDE_CONFIG_DIR`, else `~/.claude`.
 *
 * `shellEnv` is the login shell's environment, with which BojuBot starts Claude Code. Obsidian's own
 * lacks what a shell profile sets. It is empty at first, so do not keep the result.
 */
export function claudeFolder(claudeHome?: string, shellEnv?: unknown): string {
  if (claudeHome !== undefined) return join(claudeHome, ".claude");
  const configured = asText(member(shellEnv, "CLAUDE_CONFIG_DIR")) || process.env.CLAUDE_CONFIG_DIR;
  return configured ? resolve(configured) : join(homedir(), ".claude");
}
