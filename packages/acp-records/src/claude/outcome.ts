import type { StopReason } from "../events.ts";
import type { ResultLine } from "./lines.ts";

/** How a run ended. It spreads into a `turn_end` event. */
export interface Outcome {
  stopReason: StopReason;
  error?: string;
}

/** `earlier` is what the run has said so far, which may explain a failure that has no text. */
export function outcomeOf(line: ResultLine, earlier: Outcome | undefined): Outcome {
  // An interruption is reported as an error, with only this field to tell it apart.
  if (line.terminal_reason?.startsWith("aborted")) return { stopReason: "cancelled" };
  if (line.stop_reason === "refusal") return { stopReason: "refusal" };
  if (!line.is_error) return { stopReason: "end_turn" };
  // A failed request ends with the subtype "success".
  const kind = line.subtype === "success" ? undefined : line.subtype;
  const error = line.result || line.errors.join("\n") || earlier?.error || kind;
  return { stopReason: "error", error: error || "Claude Code failed." };
}
