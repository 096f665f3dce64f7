/** Obsidian's callouts: an icon, a colour, and then the callout names that use them. */
const LOOKS = [
  ["clipboard-list", "cyan", "abstract", "summary", "tldr"],
  ["info", "blue", "info"],
  ["circle-check", "blue", "todo"],
  ["flame", "cyan", "tip", "hint", "important"],
  ["check", "green", "success", "check", "done"],
  ["circle-help", "orange", "question", "help", "faq"],
  ["triangle-alert", "orange", "warning", "caution", "attention"],
  ["x", "red", "failure", "fail", "missing"],
  ["zap", "red", "danger", "error"],
  ["bug", "red", "bug"],
  ["list", "purple", "example"],
  ["quote", "grey", "quote", "cite"],
];

/** A kind that is not known looks like a note, as in Obsidian. */
export function calloutLook(kind: string): { icon: string; colour: string } {
  const [icon = "pencil", colour = "blue"] = LOOKS.find((look) => look.includes(kind, 2)) ?? [];
  return { icon, colour };
}
