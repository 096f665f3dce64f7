/** Obsidian's callouts: the icon, the colour, and the names that ask for them. */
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
