import { existsSync, realpathSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { realNamesBelow } from "./paths.ts";

/** What Claude Code reads as instructions in each folder above its own. */
const INSTRUCTIONS = [
  ...["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md"],
  ...[".claude/CLAUDE.md", ".claude/AGENTS.md", ".claude/rules"],
];
/**
 * What else it loads from those folders. No setting skips these without skipping the chat's own
 * too.
 */
const EXTENSIONS = [".claude/skills", ".claude/commands", ".claude/agents", ".mcp.json"];

/** Something of the vault's, above a chat's folder, that Claude Code would load. */
export interface ParentFile {
  /** From the top of the vault, with forward slashes. */
  path: string;
  isKeptOut: boolean;
}

/** The vault's folders above a directory, from its top down. None unless that is in the vault. */
function parentsOf(directory: string, vault: string): string[] {
  const names = realNamesBelow(vault, directory) ?? [];
  return names.map((_, count) => names.slice(0, count).join("/"));
}

export function parentFilesOf(directory: string, vault: string, canExclude: boolean): ParentFile[] {
  return parentsOf(directory, vault)
    .flatMap((parent) =>
      [...INSTRUCTIONS, ...EXTENSIONS].map((name) => ({
        path: posix.join(parent, name),
        isKeptOut: canExclude && INSTRUCTIONS.includes(name),
      })),
    )
    .filter(({ path }) => existsSync(join(vault, path)));
}

/** Claude Code's arguments that leave out the instructions above a directory, if any can be there. */
export function exclusionArguments(directory: string, vault: string): string[] {
  const parents = parentsOf(directory, vault);
  if (parents.length === 0) return [];
  const top = realpathSync.native(vault).replaceAll(sep, "/");
  // Its globs have no escape, so a wildcard stands for each character that means something in one.
  const literal = (path: string) => path.replaceAll(/[\\*[\](){}!+@|^$"]/g, "?");
  const claudeMdExcludes = parents.flatMap((parent) =>
    INSTRUCTIONS.map((name) => {
      const glob = literal(posix.join(top, parent, name));
      return name.endsWith(".md") ? glob : `${glob}/**`;
    }),
  );
  return ["--settings", JSON.stringify({ claudeMdExcludes })];
}
