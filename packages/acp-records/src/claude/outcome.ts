import type { StopReason } from "../events.ts";
import type { ResultLine } from "./lines.ts";

/** How a run ended. It spreads into a `turn_end` event. */
export interface Outcome {
  stopReason: StopReason;
  error?: string;
}

const LIMITS = new Map<string | undefined, string>([
  ["error_max_turns", "Claude Code reached its limit of turns."],
  ["error_max_budget_usd", "Claude Code reached its spending limit."],
]);

/** `earlier` is what the run has said so far, which may explain a failure that has no text. */
export function outcomeOf(line: ResultLine, earlier: Outcome | undefined): Outcome {
  // An interruption is reported as an error, with only this field to tell it apart.
  if (line.terminal_reason?.startsWith("aborted")) return { stopReason: "cancelled" };
  if (line.stop_reason === "refusal") return { stopReason: "refusal" };
  if (!line.is_error) return { stopReason: "end_turn" };
  // A failed request ends with the subtype "success" and the API's error. Any other failure is told
  // in the process's own words, which can hold stack traces and paths.
  const isFromApi = (line.subtype ?? "success") === "success";
  const error = isFromApi ? line.result : LIMITS.get(line.subtype);
  return { stopReason: "error", error: error || earlier?.error || "Claude Code failed." };
}
