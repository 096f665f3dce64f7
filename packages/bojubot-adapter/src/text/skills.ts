/** One of BojuBot's skills: a note whose body it sends as if the user had typed it. */
export interface Skill {
  name: string;
  /** The body, cut at each `{{field}}` that a form fills in. Only the first and last can be empty. */
  parts: string[];
}

/** A shorter body could occur in a prompt by chance, so it counts only as the whole prompt. */
const DISTINCTIVE_LENGTH = 40;
/** A shorter body with a field at its edge would match nearly any prompt. */
const SHORTEST_TEMPLATE = 8;
/** How much of a body a title must hold, where it does not begin with it. */
const DISTINCTIVE_IN_TITLE = 20;

const labelOf = ({ name }: Skill) => `(Skill: ${name})`;
const lengthOf = ({ parts }: Skill) => parts.join("").length;
const oneLine = (text: string) => text.replace(/\s+/g, " ");

/** BojuBot changes line ends and blank lines on the way from the note to the prompt. */
const evened = (text: string) => text.replaceAll("\r\n", "\n").replace(/\n{3,}/g, "\n\n");

export function skillOf(name: string, note: string): Skill {
  const body = evened(note).replace(/^\uFEFF?---\n[^]*?\n---/, "");
  const parts = body.split(/\{\{[^{}\n]+\}\}/).map((part) => part.trim());
  return { name, parts: parts.filter((part, at) => part || at === 0 || at === parts.length - 1) };
}

/** A prompt with a skill's name in the place of its body. Words around the body are kept. */
export function withSkillNames(typed: string, skills: readonly Skill[]): string {
  // One skill may hold another's body, so the longest goes first.
  return skills
    .toSorted((a, b) => lengthOf(b) - lengthOf(a))
    .reduce((text, skill) => withName(text, skill), typed);
}

function withName(typed: string, skill: Skill): string {
  const text = evened(typed);
  const span = spanOf(text, skill);
  if (!span) return typed;
  const before = text.slice(0, span.start).trim();
  const after = text.slice(span.end).trim();
  const hasFields = lengthOf(skill) >= SHORTEST_TEMPLATE;
  const isWhole =
    (before === "" || (hasFields && skill.parts[0] === "")) &&
    (after === "" || (hasFields && skill.parts.at(-1) === ""));
  if (!isWhole && lengthOf(skill) < DISTINCTIVE_LENGTH) return typed;
  const rest = lengthOf(skill) < DISTINCTIVE_LENGTH ? after : withName(after, skill);
  return [before, labelOf(skill), rest].filter((part) => part !== "").join("\n\n");
}

function spanOf(text: string, { parts }: Skill): { start: number; end: number } | undefined {
  let span: { start: number; end: number } | undefined;
  for (const part of parts.filter((part) => part !== "")) {
    const at = text.indexOf(part, span?.end);
    if (at === -1) return undefined;
    span = { start: span?.start ?? at, end: at + part.length };
  }
  return span;
}

/** BojuBot titles a chat with the start of its first prompt, on one line. */
export function titleWithSkillName(title: string, skills: readonly Skill[]): string {
  const flat = skills.map(({ name, parts }) => ({ name, parts: parts.map(oneLine) }));
  if (!title.endsWith("…")) return withSkillNames(title, flat).replaceAll("\n\n", " ");
  const cut = title.slice(0, -1).trimEnd();
  const skill = flat.find((each) => beginsIn(cut, each));
  return skill ? labelOf(skill) : title;
}

/** Whether the cut text agrees with the start of the body, as far as both go. */
function beginsIn(cut: string, skill: Skill): boolean {
  const first = skill.parts.find((part) => part !== "") ?? "";
  if (lengthOf(skill) < SHORTEST_TEMPLATE) return false;
  const hasFields = skill.parts.length > 1;
  if (first.startsWith(cut) || (hasFields && cut.startsWith(first))) return true;
  const start = first.slice(0, DISTINCTIVE_IN_TITLE);
  const at = start.length === DISTINCTIVE_IN_TITLE ? cut.indexOf(start) : -1;
  if (at === -1) return false;
  const rest = cut.slice(at);
  const mayGoOn = hasFields || first.length >= DISTINCTIVE_LENGTH;
  return first.startsWith(rest) || (mayGoOn && rest.startsWith(first));
}
