import { resolve } from "node:path";
import { checkPrivacy, explain, type Privacy } from "@delta-bridge/session";
import { InvalidArgumentError, type Command } from "commander";

export interface PrivacyFlags {
  mask?: string[];
  private?: string[];
  thoughts: boolean;
  toolOutput: boolean;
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

/** Someone at a terminal may mean it from here, or from the chat's folder. Both are private. */
const addPath = (path: string, earlier: string[] = []) => [...earlier, path, resolve(path)];

export const withPrivacyOptions = (command: Command) =>
  command
    .option(
      "--mask <pattern>",
      "also mask what this regular expression matches (repeatable)",
      addPattern,
    )
    .option("--private <path>", "withhold this file, folder or glob (repeatable)", addPath)
    .option("--no-thoughts", "leave out the agent's thinking")
    .option("--no-tool-output", "leave out the results of tool calls")
    .option("--shell-output", "keep shell output although there is a private path");

export const privacyFrom = (flags: PrivacyFlags): Privacy => ({
  patterns: flags.mask,
  privatePaths: flags.private,
  thoughts: flags.thoughts,
  toolOutput: flags.toolOutput,
  shellOutput: flags.shellOutput,
});
