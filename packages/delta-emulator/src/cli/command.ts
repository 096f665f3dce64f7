import type { Context } from "../computer/context.ts";
import type { Process } from "../process/process.ts";
import type { Arguments, Syntax } from "./arguments.ts";

export interface CommandContext extends Context {
  process: Process;
}

/**
 * What a command prints as its result. Streaming commands print as they go, and return undefined.
 */
type Answer = object | undefined;

export interface Command extends Syntax {
  /** Runs without a signed-in account. */
  anonymous?: boolean;
  /** Prints its answer over many lines, even with `--json`. */
  pretty?: boolean;
  /** Refuses `--json`. */
  plain?: boolean;
  run(context: CommandContext, args: Arguments): Answer | Promise<Answer>;
}
