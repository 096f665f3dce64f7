import { resolve } from "node:path";
import { checkPrivacy, explain, type Privacy } from "@delta-bridge/session";
import { InvalidArgumentError, type Command } from "commander";

export interface PrivacyFlags {
  mask?: string[];
  private?: string[];
  everything?: boolean;
  thoughts?: boolean;
  toolOutput?: boolean;
  shellOutput?: boolean;
}

function addPattern(pattern: string, earlier: string[] = []) {
  try {
    checkPrivacy({ patterns: [pattern] });
  } catch (error) {
    throw new InvalidArgumentError(explain(error).cause);
  }
  return [...earlier, pattern];
}

/** A path may be relative to the terminal's folder or to the chat's. Both readings are private. */
const addPath = (path: string, earlier: string[] = []) => [...earlier, path, resolve(path)];

export const withPrivacyOptions = (command: Command) =>
  command
    .option(
      "--mask <pattern>",
      "also mask what this regular expression matches (repeatable)",
      addPattern,
    )
    .option("--private <path>", "keep out this note, file, folder or glob (repeatable)", addPath)
    .option("--everything", "the three options below, together")
    .option("--thoughts", "also send the agent's thinking, and subagents' prompts and text")
    .option("--tool-output", "also send what the agent reads in its folder")
    .option("--shell-output", "also send commands, searches and other tools, with their output")
    .option("--no-thoughts", "send no thinking (the default)")
    .option("--no-tool-output", "send no edits either, and no output of any tool")
    .option("--no-shell-output", "send no commands or searches (the default)");

/** A switch that is not given stays as the thread remembers it. */
export function privacyFrom(flags: PrivacyFlags): Privacy {
  const all = flags.everything || undefined;
  const { thoughts = all, toolOutput = all, shellOutput = all } = flags;
  return { patterns: flags.mask, privatePaths: flags.private, thoughts, toolOutput, shellOutput };
}
