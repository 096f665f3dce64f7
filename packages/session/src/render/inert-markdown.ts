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

/** A code span that starts a word, and would be harmless even if a parser read it as prose. */
const PLAIN_CODE = /(`(?<=(?:^|\s)[("*_]{0,3}`)[^`<[\\$%|=\s][^`<[\\$%|]*`(?!`))/;
const OPENING_FENCE = /^( *)(`{3,}(?!.*`)|~{3,})\s*(\S*)/;
/** The marks of the quotes and lists that a line stands in. */
const CONTAINERS = /^[\s>*+\-\d.)]*/;

const asEntity = (mark: string) => `&#${mark.charCodeAt(0)};`;
const withBackslash = (mark: string) => `\\${mark}`;

/** Backslashes read better than entities, but a bare address swallows one that follows it. */
const escape = (text: string, marks: RegExp) =>
  disarmTemplates(text)
    .replace(/\S+/g, (word) =>
      word.replace(marks, /:\/\/|www\./i.test(word) ? asEntity : withBackslash),
    )
    .replaceAll("<", "&lt;");

/** A name or a title, with nothing in it read as Markdown. */
export const markdownLabel = (text: string): string => escape(inertLine(text), /[\\`*_[~$%#&|=]/g);

/** A code block that its text cannot close, and that no plugin runs. */
export function markdownFence(text: string, language = ""): string {
  // Dataview evaluates any code that starts with `=` or `$=`.
  const code = disarmTemplates(inertText(text)).replace(/^\s*(?=\$?=)/, `$&${WORD_JOINER}`);
  const longestRun = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}${HIGHLIGHTED.has(language) ? language : "text"}\n${code}\n${fence}`;
}

function proseLine(line: string): string {
  // A rule directly under text would make that text a heading.
  if (/^[\s>]*-+\s*$/.test(line)) return `\n${line}`;
  const containers = CONTAINERS.exec(line)?.[0] ?? "";
  const rest = line
    .slice(containers.length)
    .split(PLAIN_CODE)
    .map((part, index) => (index % 2 ? part : escape(part, /[\\`[$]|~(?=~~)|%(?=%)/g)))
    .join("");
  // The first two levels of heading are ours: they name the thread and its authors.
  return containers + rest.replace(/^#{1,2}(?=\s|$)/, "###").replace(/^=/, "\\=");
}

/**
 * Someone else's Markdown with its emphasis, lists, tables and code kept, and all that could run,
 * load or hide something (HTML, images, embeds, links, queries, comments) shown as it was typed.
 */
export function inertMarkdown(text: string): string {
  const output: string[] = [];
  const lines = inertText(text).split("\n").values();
  for (const line of lines) {
    const [, indent = "", fence, language] = OPENING_FENCE.exec(line) ?? [];
    if (!fence) {
      output.push(proseLine(line));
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
  return output.join("\n");
}
