const VAULT_CONTEXT_END = "</vault_context>";
const attachment = /^<(?:bojubot|obsidibot)-context type="(?:attachment|url|image|pdf)"/m;

/** Puts others' words before a prompt, in the tag that BojuBot hides from its own replay. */
export function withContext(prompt: string, context: string, tag: string): string {
  return `<${tag} type="system-message">\n${defused(context)}\n</${tag}>\n\n${prompt}`;
}

/**
 * Others' words as an attachment. BojuBot never escapes the body, nor do released versions the
 * label.
 */
export const asAttachment = (text: string, label: string): [text: string, label: string] => [
  defused(text),
  defused(label.replaceAll(/["<>&\s]+/g, " ").trim()),
];

/** Text that closes no tag, passes for no query reply, and is no command if the agent repeats it. */
function defused(text: string): string {
  return text
    .replaceAll("<", "&lt;")
    .replaceAll(/@(?=@(?:BOJU|CORTEX))/gi, "@ ")
    .replaceAll(/(BOJU|CORTEX)_VAULT_RESPONSE/gi, "$1 VAULT RESPONSE");
}

/**
 * Keeps what the user chose to send: attachments and the typed text, which come last. The memory
 * file is not escaped and may quote any tag, so attachments count only after its last possible end.
 */
export function withoutPersonalContext(prompt: string, typed: string): string {
  if (!prompt.endsWith(typed)) return typed;
  const added = prompt.slice(0, prompt.length - typed.length);
  const [automatic = ""] = added.split(attachment, 1);
  const end = automatic.includes("<vault_context>") ? added.lastIndexOf(VAULT_CONTEXT_END) : 0;
  if (end === -1) return typed;
  const rest = added.slice(end);
  const start = rest.search(attachment);
  return start === -1 ? typed : rest.slice(start) + typed;
}

/** Takes the place of BojuBot's answer to a vault query, between the same markers. */
export function withheldReply(reply: string): string {
  const marker = /\w+/.exec(reply)?.[0] ?? "";
  const advice = "Vault queries are off in this chat. Use your tools in the working directory.";
  return `[${marker}]\n${advice}\n[/${marker}]`;
}
