export const UNKNOWN_PROMPT = "(The text of this prompt is not available.)";

const TAG = "(?:bojubot-context|obsidibot-context|vault_context)";
const REPLY = "(?:BOJU|CORTEX)_VAULT_RESPONSE";
const opening = new RegExp(`^\\uFEFF?[ \\t]*(?:<${TAG}[\\s>]|\\[${REPLY}\\])`, "m");
const closings = new RegExp(`</${TAG}>|\\[/${REPLY}\\]`, "g");
const queryReply = new RegExp(`^\\s*\\[${REPLY}\\]`);

/** BojuBot's buttons send prompts that are written for the model. These say what the user did. */
const BUTTONS = [
  ["[Retrying with full access]", "(Retried with full access.)"],
  ["[Retrying with standard access]", "(Retried with standard access.)"],
  ["[Permission granted]", "(Granted the permission request.)"],
  ["[Permission denied]", "(Denied the permission request.)"],
] as const;

/** Whether BojuBot has put context of its own into this prompt. */
export const hasContext = (prompt: string): boolean => opening.test(prompt);

/** Whether this is BojuBot's automatic answer to the agent's vault query. */
export const isQueryReply = (prompt: string): boolean => queryReply.test(prompt);

/**
 * The part of a stored prompt that the user typed, which always comes last. BojuBot does not escape
 * what it wraps, so any closing tag may be a note's own, except that nothing private can follow the
 * last one. A user who types such a tag loses the words before it, which is the safe way to be wrong.
 */
export function typedPart(prompt: string): string {
  if (!hasContext(prompt)) return prompt;
  const closing = [...prompt.matchAll(closings)].at(-1);
  if (!closing) return "";
  const rest = prompt.slice(closing.index + closing[0].length);
  return hasContext(rest) ? "" : rest.trim();
}

/** What a thread shows for a prompt. */
export function shownPrompt(typed: string | undefined): string {
  if (!typed?.trim()) return UNKNOWN_PROMPT;
  return BUTTONS.find(([start]) => typed.startsWith(start))?.[1] ?? typed;
}

/** Whether this prompt is the user's click on a button that gives the chat Full access. */
export const grantsFullAccess = (typed: string): boolean =>
  /^\[(?:Retrying with full access|Permission granted)\]/.test(typed);

/** The title that BojuBot gives a chat after its first prompt. */
export function titleFromPrompt(typed: string): string {
  const characters = Array.from(typed.trim().replace(/\s+/g, " ").slice(0, 122));
  return characters.slice(0, 60).join("") + (characters.length > 60 ? "…" : "");
}
