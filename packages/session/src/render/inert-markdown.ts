import type { Token } from "markdown-it";
import {
  disarmCode,
  disarmFields,
  disarmQuery,
  disarmTemplates,
  hasArmedField,
  JOINER,
} from "./disarm.ts";
import { inertProse } from "./inert-prose.ts";
import { inertLine, inertText } from "./inert.ts";
import { blocksOf, type Definitions, parser } from "./syntax.ts";

/** Obsidian plugins run a fenced block by its language, so only these names are kept. */
const HIGHLIGHTED = new Set(
  `bash c c# c++ cpp cs csharp css csv dart diff docker dockerfile elixir go graphql haskell hcl html
   http ini java javascript js json json5 jsonc jsx kotlin kt lua make makefile markdown md nginx nix
   objc patch perl php plaintext powershell ps1 py python r rb rs ruby rust scala scss sh shell sql
   svelte swift tex text toml ts tsx txt typescript vue xml yaml yml zig zsh`.split(/\s+/),
);

/** A link to a note, which is no address and holds nothing that a plugin reads. */
const WIKILINK = /^\[\[(?:[^[\]<>`\\$%:;&#|^]|&(?!lt))+\]\]$/;
const LABEL_MARKS =
  /[\\`*_[~$%#&|=]|:(?=\/)(?<!(?<![a-z\d+.-])https?:)|:(?=\S)(?<=(?:obsidian|vscode|script|file|data):)/gi;

const asEntity = (mark: string) => `&#${mark.charCodeAt(0)};`;
const withBackslash = (mark: string) => `\\${mark}`;

/** A name or a title, with nothing in it read as Markdown. */
export const markdownLabel = (text: string): string =>
  disarmTemplates(disarmFields(inertLine(text)))
    // Backslashes read better than entities, but a bare address swallows one that follows it.
    .replace(/\S+/g, (word) =>
      word.replace(LABEL_MARKS, /:\S|www\./i.test(word) ? asEntity : withBackslash),
    )
    .replaceAll("<", "&lt;");

/** A link to the note at `path`, or the path as a label if a link cannot hold it. */
export function markdownWikilink(path: string): string {
  const link = `[[${inertLine(path).replace(/\.md$/, "")}]]`;
  return WIKILINK.test(link) ? link : markdownLabel(path);
}

/** `mark`, lengthened until nothing in the code can close it. */
function fenceFor(code: string, mark: string): string {
  const runs = code.match(mark.startsWith("`") ? /`+/g : /~+/g) ?? [];
  return mark
    .charAt(0)
    .repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), mark.length));
}

const safeLanguage = (name: string) => (HIGHLIGHTED.has(name.toLowerCase()) ? name : "text");

/** A code block that its text cannot close, and that no plugin runs. */
export function markdownFence(text: string, language = ""): string {
  const code = disarmQuery(disarmTemplates(inertText(text)));
  const fence = fenceFor(code, "```");
  return `${fence}${safeLanguage(language)}\n${code}\n${fence}`;
}

/** The lines of a block of code or maths, and whether every parser reads them as one. */
interface Verbatim {
  lines: string[];
  isSure: boolean;
}

/** Fewer than four spaces open a fence however a parser counts the lists around it. */
const SHALLOW = /^(?:> )* {0,3}$/;
const BULLET = /^[ \t]*(?:[*+-]|\d+[.)]?)(?:\s|$)/m;

function inertFence(token: Token, source: string[], breaksFields: boolean): Verbatim {
  const [first = ""] = source;
  const opening = token.level === 0 ? "" : first.slice(0, first.indexOf(token.markup));
  const margin = opening.replace(/[^>\s]/g, " ");
  const isSure = !opening || (SHALLOW.test(opening) && !BULLET.test(token.content));
  let code = disarmQuery(token.content);
  if (!isSure) code = disarmCode(code);
  if (opening && breaksFields) code = disarmFields(code);
  const fence = fenceFor(code, token.markup);
  const [language = ""] = token.info.trim().split(/\s/);
  const body = code ? code.replace(/\n$/, "").split("\n") : [];
  const lines = [
    opening + fence + (language && safeLanguage(language)),
    ...body.map((line) => (line ? margin + line : margin.trimEnd())),
    margin + fence,
  ];
  return { lines, isSure };
}

/** Undefined for a block that is treated as prose. */
function inertVerbatim(
  token: Token,
  source: string[],
  breaksFields: boolean,
): Verbatim | undefined {
  if (token.type === "fence") return inertFence(token, source, breaksFields);
  const text = source.join("\n");
  let safe: string;
  if (token.type === "code_block") {
    safe = disarmCode(text).replace(/^[ \t>*+\-\d.)]*[^\S\n \t]*(?=\$?=)/gm, `$&${JOINER}`);
  } else if (token.type === "math_block" && !text.includes("`")) {
    // A parser without maths reads these lines as prose, so none of them may make a heading.
    const tex = text.slice(text.indexOf("$$") + 2, text.lastIndexOf("$$"));
    const headless = disarmCode(tex).replace(/\n[ \t>]*(?=#|[=-]+[ \t]*\n)/g, `$&${JOINER}`);
    safe = text.replace(`$$${tex}$$`, () => `$$${headless}$$`);
  } else return undefined;
  return { lines: (breaksFields ? disarmFields(safe) : safe).split("\n"), isSure: false };
}

/**
 * Someone else's Markdown, unchanged but for what could run, load or hide something, or pose as one
 * of our headings. A text that is past the parser's limits becomes a code block.
 */
export function inertMarkdown(markdown: string): string {
  const text = disarmTemplates(inertText(markdown));
  const definitions: Definitions = {};
  const blocks = blocksOf(text, definitions);
  if (!blocks) return markdownFence(text);

  const source = text.split("\n");
  const breaksFields = hasArmedField(parser.utils.unescapeAll(text));
  const output: string[] = [];
  let next = 0;
  let wasSure = true;

  function addProse(end: number, isSure: boolean) {
    if (next >= end) return;
    const prose = source.slice(next, end).join("\n");
    output.push(inertProse(prose, { definitions, breaksFields, edges: [wasSure, isSure] }));
  }

  for (const token of blocks) {
    if (!token.map || !/^(?:fence|code_block|math_block)$/.test(token.type)) continue;
    const [start, end] = token.map;
    const block = inertVerbatim(token, source.slice(start, end), breaksFields);
    if (!block) continue;
    addProse(start, block.isSure);
    // Parsers differ on which list markers interrupt a paragraph, so a blank line ends it first.
    const [, quotes] = /^([\s>]*)[*+\-\d]/.exec(block.lines[0] ?? "") ?? [];
    const followsProse = next < start && /[^\s>]/.test(source[start - 1] ?? "");
    if (token.type !== "code_block" && quotes !== undefined && followsProse)
      output.push(quotes.trimEnd());
    output.push(block.lines.join("\n"));
    next = end;
    wasSure = block.isSure;
  }
  addProse(source.length, true);
  // At the top of a note, dashes would open its front matter. Stars draw the same rule.
  return output.join("\n").replace(/^(\s*)-{3,}(?=[ \t]*(?:\n|$))/, "$1***");
}
