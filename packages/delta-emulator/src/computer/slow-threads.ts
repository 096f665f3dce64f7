import { join } from "node:path";
import { CommandError } from "../errors.ts";
import { Ledger } from "../storage/ledger.ts";
import type { Context } from "./context.ts";
import type { SlowCommand, SlowThreads } from "./settings.ts";

/** How many more commands fail for a thread. It is empty for one that was never slow. */
const failuresLeft = ({ home }: Context, key: string) =>
  new Ledger<number>(join(home, "slow", key));

/** Sets how many commands will fail on a new thread, if `slowThreads` is set. */
export function beginSlowly(context: Context, key: string): void {
  const { slowThreads } = context.settings;
  if (slowThreads) failuresLeft(context, key).commit(() => ({ state: slowThreads.commands }));
}

function errorOf({ error = "disconnected", retryable = false }: SlowThreads): CommandError {
  if (error === "disconnected") {
    return new CommandError("failed", error, { reason: "remote", retryable });
  }
  const message = error === "not_visible" ? "the history is unavailable" : "unknown thread";
  return new CommandError(error, message, { retryable });
}

/** Throws if the thread has `slowThreads` failures left, and uses one up. */
export function requireSettled(context: Context, key: string, command: SlowCommand): void {
  const { slowThreads } = context.settings;
  if (!slowThreads || slowThreads.only?.includes(command) === false) return;
  const ledger = failuresLeft(context, key);
  if (!ledger.read()) return;
  const { fails } = ledger.commit((left = 0) => ({
    state: Math.max(left - 1, 0),
    fails: left > 0,
  }));
  if (fails) throw errorOf(slowThreads);
}
