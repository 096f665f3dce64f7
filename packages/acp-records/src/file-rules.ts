/** A teammate's version of a file, before it is written into the shared folder. */
export interface IncomingFile {
  /** Relative to the shared folder. */
  path: string;
  text: string;
  /** The text that both sides last agreed on. Undefined for a new file. */
  before: string | undefined;
  /** The shared folder's absolute path. Without it, rules go by the agent's folder, and hold more. */
  folder?: string | undefined;
}

/** What a host knows about files that it would run or obey. */
export interface FileRules {
  /** Why the file has to wait for the user, in a few plain words. Undefined if it need not. */
  holdsIncoming(file: IncomingFile): string | undefined;
}

const INSTRUCTIONS =
  /^(?:claude|agents?|gemini|qwen|crush|warp|codex|context|copilot-instructions)(?:\.local|\.override)?\.md$/;
const CONFIGURATION =
  /^(?:\.?(?:opencode|crush)\.jsonc?|tui\.jsonc?|\.mcp\.json|\.claude\.json|\.aider\.conf\.ya?ml)$/;
const RULES = /^\.(?:(?:cursor|windsurf|cline|roo)rules|rules|roomodes|goosehints)$/;
const FOLDERS =
  /^\.(?:claude|agents?|gemini|codex|opencode|qwen|cursor|windsurf|roo|kiro|continue|junie)$/;
const COPILOT = /(?:^|\/)\.github\/(?:instructions|prompts|agents|skills|hooks)\//;

/** A name as the most forgiving disk reads it. Windows drops a stream's name, and final dots. */
const folded = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/\p{Cf}/gu, "")
    .replace(/:.*/s, "")
    .replace(/(?<![. ])[. ]+$/, "");

/** Whether a coding agent takes instructions or settings from this relative path, at any depth. */
export function isAgentInstructions(path: string): boolean {
  const names = path.split(/[\\/]/).map(folded);
  const file = names.at(-1) ?? "";
  return (
    INSTRUCTIONS.test(file) ||
    CONFIGURATION.test(file) ||
    names.some((name) => FOLDERS.test(name) || RULES.test(name)) ||
    COPILOT.test(names.join("/"))
  );
}
