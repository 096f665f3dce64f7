import type { Context } from "../computer/context.ts";
import type { Process } from "../process/process.ts";
import type { Arguments, Syntax } from "./arguments.ts";

export interface CommandContext extends Context {
  process: Process;
}

/** A command's one answer. Commands that stream print for themselves and have none. */
export type Answer = object | undefined;

export interface Command extends Syntax {
  /** Runs without a signed-in account. */
  anonymous?: boolean;
  /** Prints its answer over many lines, even with `--json`. */
  pretty?: boolean;
  /** Refuses `--json`. */
  plain?: boolean;
  run(context: CommandContext, args: Arguments): Answer | Promise<Answer>;
}
