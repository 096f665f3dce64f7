import { inertLine, inertText } from "./inert.ts";

/** Obsidian plugins run a fenced block by its language, so only these names are kept. */
const HIGHLIGHTED = new Set(
  `bash c cpp csharp css diff go html java javascript js json jsx kotlin markdown md php py python
   ruby rust sh shell sql swift toml ts tsx typescript xml yaml yml`.split(/\s+/),
);

/** An invisible character that breaks up a plugin's trigger where no escape is possible. */
const WORD_JOINER = "\u2060";

/** Templater runs `<%` wherever it stands, even in code. */
const disarmTemplates = (text: string) => text.replaceAll("<%", `<${WORD_JOINER}%`);

/** Dataview draws the value of a `(name:: value)` field as Markdown again, without our escapes. */
const disarmFields = (text: string) => text.replace(/:(?=:)/g, `:${WORD_JOINER}`);

/** A code span that starts a word, and would be harmless even if a parser read it as prose. */
const PLAIN_CODE = /(`(?<=(?:^|\s)[("*_]{0,3}`)[^`<[\\$%|=\s][^`<[\\$%|]*`(?!`))/;
/** A link to a note that starts a word. It is no embed, no address, and not the text of a link. */
const WIKILINK = /(\[(?<=(?:^|\s)[("*_]{0,3}\[)\[(?:[^[\]<>`\\$%:;&]|&(?!#|lt))+\]\](?!\())/;
const OPENING_FENCE = /^( *)(`{3,}(?=[^`]*$)|~{3,})\s*(\S*)/;
/** The marks of the quotes and lists that a line stands in. */
const CONTAINERS = /^[\s>*+\-\d.)]*/;
/** Parsers recurse for each of those marks, so a line with more of them is shown as plain text. */
const DEEPEST_NESTING = 32;
const TASK_BOX = /^\[[ xX]\] (?=\s*[^\s(:])/;

const asEntity = (mark: string) => `&#${mark.charCodeAt(0)};`;
const withBackslash = (mark: string) => `\\${mark}`;

/** An entity would be drawn as the character that it names, which plugins then read. */
const ENTITY = /&(?=#|\w+;|lt)/;
/** The colon of a bare address that would open an app or a file rather than a web page. */
const APP_ADDRESS =
  /:(?=\/)(?<!(?<![a-z\d+.-])https?:)|:(?=\S)(?<=(?:obsidian|vscode|script|file|data):)/;

const anyOf = (...marks: RegExp[]) => new RegExp(marks.map(({ source }) => source).join("|"), "gi");
const PROSE_MARKS = anyOf(/[\\`[$]|~(?=~~)|%(?=%)/, ENTITY, APP_ADDRESS);
const LABEL_MARKS = anyOf(/[\\`*_[~$%#&|=]/, APP_ADDRESS);

/** Backslashes read better than entities, but a bare address swallows one that follows it. */
const escape = (text: string, marks: RegExp) =>
  disarmTemplates(text)
    .replace(/\S+/g, (word) =>
      word.replace(marks, /:\S|www\./i.test(word) ? asEntity : withBackslash),
    )
    .replaceAll("<", "&lt;");

/** A name or a title, with nothing in it read as Markdown. */
export const markdownLabel = (text: string): string =>
  escape(disarmFields(inertLine(text)), LABEL_MARKS);

/** A link to the note at `path`, or the path as a label if a link cannot hold it. */
export function markdownWikilink(path: string): string {
  const link = `[[${inertLine(path).replace(/\.md$/, "")}]]`;
  return WIKILINK.exec(link)?.[0] === link && !/[#|^]/.test(path) ? link : markdownLabel(path);
}

/** A code block that its text cannot close, and that no plugin runs. */
export function markdownFence(text: string, language = ""): string {
  // Dataview evaluates any code that starts with `=` or `$=`.
  const code = disarmTemplates(inertText(text)).replace(/^\s*(?=\$?=)/, `$&${WORD_JOINER}`);
  const longestRun = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}${HIGHLIGHTED.has(language) ? language : "text"}\n${code}\n${fence}`;
}

export interface InertOptions {
  /** Keeps plain `[[links]]` to notes working, for Markdown that goes into a vault. */
  wikilinks?: boolean | undefined;
}

/** Escapes all of `text` but what matches one of the patterns, each of which is one group. */
function escapeAround(text: string, [kept, ...others]: RegExp[]): string {
  if (!kept) return escape(text, PROSE_MARKS);
  return text
    .split(kept)
    .map((part, index) => (index % 2 ? part : escapeAround(part, others)))
    .join("");
}

function proseLine(line: string, previous: string, kept: RegExp[]): string {
  const escapeProse = (text: string) => escapeAround(disarmFields(text), kept);
  // A rule directly under text would make that text a heading.
  if (/^[\s>]*-+\s*$/.test(line) && previous !== "") return `\n${proseLine(line, "", kept)}`;
  const containers = CONTAINERS.exec(line)?.[0] ?? "";
  const depth = containers.match(/>|[*+\-.)]\s/g)?.length ?? 0;
  if (depth > DEEPEST_NESTING) return WORD_JOINER + escapeProse(line);
  const start = containers + (TASK_BOX.exec(line.slice(containers.length))?.[0] ?? "");
  const rest = escapeProse(line.slice(start.length));
  // The first two levels of heading are ours: they name the thread and its authors.
  return start + rest.replace(/^#{1,2}(?=\s|$)/, "###").replace(/^=/, "\\=");
}

/**
 * Someone else's Markdown with its emphasis, lists, tables and code kept, and all that could run,
 * load or hide something (HTML, images, embeds, links, queries, comments) shown as it was typed.
 */
export function inertMarkdown(text: string, { wikilinks }: InertOptions = {}): string {
  const kept = wikilinks ? [PLAIN_CODE, WIKILINK] : [PLAIN_CODE];
  const output: string[] = [];
  const lines = inertText(text).split("\n").values();
  for (const line of lines) {
    const [, indent = "", fence, language] = OPENING_FENCE.exec(line) ?? [];
    if (!fence) {
      output.push(proseLine(line, output.at(-1) ?? "", kept));
      continue;
    }
    const code: string[] = [];
    for (const inner of lines) {
      const mark = inner.trim();
      if (mark.startsWith(fence) && /^(`+|~+)$/.test(mark)) break;
      code.push(inner.startsWith(indent) ? inner.slice(indent.length) : inner);
    }
    output.push(markdownFence(code.join("\n"), language));
  }
  // At the top of a note, dashes would open its front matter. Stars draw the same rule.
  return output.join("\n").replace(/^(\s*)-{3,}/, "$1***");
}
