import { join } from "node:path";
import { adaptClaude, adaptCodex, adaptGemini, adaptOpenCode, type Adapt } from "./updates.ts";

/** What is particular to an agent. Each part is optional, and without it less is sent, never more. */
export interface Habits {
  /** Rewrites an update as plain ACP. */
  adapt?: Adapt;
  /** Its v1 diffs hold whole files. */
  diffsAreWhole?: boolean;
  /** A cancelled turn leaves its commands running. */
  commandsSurviveCancel?: boolean;
  /** Environment variables that move its data folder, each with the folder's path below its value. */
  homes?: Record<string, string>;
}

/** By the name in the agent's answer to `initialize`. */
const AGENTS = new Map<string | undefined, Habits>([
  [
    "@agentclientprotocol/claude-agent-acp",
    { adapt: adaptClaude, homes: { CLAUDE_CONFIG_DIR: "." } },
  ],
  [
    "@agentclientprotocol/codex-acp",
    { adapt: adaptCodex, commandsSurviveCancel: true, homes: { CODEX_HOME: "." } },
  ],
  [
    "gemini-cli",
    { adapt: adaptGemini, diffsAreWhole: true, homes: { GEMINI_CLI_HOME: ".gemini" } },
  ],
  [
    "OpenCode",
    {
      adapt: adaptOpenCode,
      homes: { OPENCODE_CONFIG_DIR: ".", XDG_CONFIG_HOME: "opencode", XDG_DATA_HOME: "opencode" },
    },
  ],
]);

export const habitsOf = (name: string | undefined): Habits => AGENTS.get(name) ?? {};

/**
 * All agents' data folders are private, since any agent can read another's. Dot-folders in `~`
 * already are.
 */
export const movedHomes = (): string[] =>
  [...AGENTS.values()]
    .flatMap(({ homes = {} }) => Object.entries(homes))
    .flatMap(([variable, way]) => (process.env[variable] ? join(process.env[variable], way) : []));
