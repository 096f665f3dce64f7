import { lineSchema, textsOf } from "./lines.ts";
import { commandOf, hasResults, interjectionOf, promptOf } from "./prompts.ts";

/**
 * What a line of a transcript does in its conversation.
 * - `prompt`: a person begins a turn.
 * - `interjection`: what they typed while the agent worked joins the running turn.
 * - `step`: the conversation moves on, by a reply, a tool's result, a compaction or `/clear`.
 * - `output`: what a command printed, which the model need not answer.
 * - `aside`: Claude Code's notes and bookkeeping.
 */
export type LineRole = "prompt" | "interjection" | "step" | "output" | "aside";

/** The role of a parsed line of a Claude Code transcript. */
export function claudeLineRole(input: unknown): LineRole {
  const line = lineSchema.safeParse(input).data;
  if (line?.type === "system") return line.subtype === "compact_boundary" ? "step" : "aside";
  if (line?.type === "assistant") return line.message.model === "<synthetic>" ? "aside" : "step";
  if (line?.type === "attachment")
    return interjectionOf(line, "").length > 0 ? "interjection" : "aside";
  if (line?.type !== "user") return "aside";

  if (hasResults(line)) return "step";
  if (promptOf(line, "").length > 0) return line.isSidechain ? "step" : "prompt";
  if (commandOf(line)?.typed === "/clear") return "step";
  const [text = ""] = textsOf(line.message.content);
  return /^<(?:bash|local-command)-std(?:out|err)>/.test(text) ? "output" : "aside";
}
