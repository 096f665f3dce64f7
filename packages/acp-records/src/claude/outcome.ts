import type { StopReason } from "../events.ts";
import type { ResultLine } from "./lines.ts";

/** How a run ended. It spreads into a `turn_end` event. */
export interface Outcome {
  stopReason: StopReason;
  error?: string;
}

export function outcomeOf(line: ResultLine): Outcome {
  // An interruption is reported as an error, with only this field to tell it apart.
  if (line.terminal_reason?.startsWith("aborted")) return { stopReason: "cancelled" };
  if (line.stop_reason === "refusal") return { stopReason: "refusal" };
  if (!line.is_error) return { stopReason: "end_turn" };
  const error = line.result || line.errors.join("\n") || line.subtype || "Claude Code failed.";
  return { stopReason: "error", error };
}
