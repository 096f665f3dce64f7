import type { Token } from "markdown-it";
import {
  type Destination,
  destinationOf,
  misleads,
  siteOf,
  vaultDestination,
} from "./destination.ts";
import { createBlockReader } from "./growing-blocks.ts";
import { inertLine, inertText } from "./inert.ts";
import { type Definitions, MAX_DEPTH, parser } from "./syntax.ts";
import { isPlainTex } from "./tex.ts";

const TAGS = [
  ...(["p", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "ul", "ol", "li", "hr"] as const),
  ...(["table", "thead", "tbody", "tr", "th", "td"] as const),
  ...(["strong", "em", "s", "mark", "code", "br", "span"] as const),
];

/** The only elements that Markdown can ask for by name. */
export type MarkdownTag = (typeof TAGS)[number];

/** A part of a parsed text, other than plain words. */
export type MarkdownPart = { children: MarkdownNode[] } & (
  | { type: "element"; tag: MarkdownTag; start?: number; align?: string }
  | { type: "task"; isDone: boolean }
  /** Its first child is its title. */
  | { type: "callout"; kind: string; fold: "open" | "closed" | undefined }
  | { type: "link"; to: Destination; /** Set if the label names another site. */ site?: string }
  | { type: "image"; url: string; site: string; label: string }
  | { type: "code"; language: string; text: string }
  | { type: "math"; tex: string; isBlock: boolean }
  /** A text that is past the parser's limits. */
  | { type: "plain" }
);

/** Parsed Markdown. Every string is inert text, and every destination and formula was checked. */
export type MarkdownNode = string | MarkdownPart;

const TASK = /^\[([ xX])\](?: +|$)/;
const CALLOUT = /^\[!([\w-]+)(?:\|[^\]\n]*)?\]([+-]?) *(.*)\n?/;

const element = (tag: MarkdownTag, ...children: MarkdownNode[]): MarkdownPart => ({
  type: "element",
  tag,
  children,
});

const wordsOf = (nodes: MarkdownNode[]): string =>
  nodes.map((node) => (typeof node === "string" ? node : wordsOf(node.children))).join("");

function link(address: string, label: MarkdownNode[]): MarkdownPart {
  const to = destinationOf(address);
  const shown = inertLine(address.slice(0, 200));
  const words = wordsOf(label);
  if (!to)
    return { ...element("span"), children: words === address ? label : [...label, ` (${shown})`] };
  const children = words.trim() || label.some((node) => typeof node !== "string") ? label : [shown];
  return to.kind === "web" && misleads(words, to.url)
    ? { type: "link", to, site: siteOf(to.url), children }
    : { type: "link", to, children };
}

function image(token: Token): MarkdownPart {
  const address = String(token.attrGet("src"));
  const to = destinationOf(address);
  // Obsidian reads `|300` as a width.
  const label = inertLine(token.content.replace(/\|\d+(?:x\d+)?$/, ""));
  if (to?.kind !== "web" || !to.url.startsWith("http")) return link(address, [label]);
  return { type: "image", url: to.url, site: siteOf(to.url), label, children: [] };
}

function wikilink(inner: string): MarkdownNode {
  const [target = "", ...alias] = inner.split(/\\?\|/);
  const to = vaultDestination(target.trim());
  const label = alias.join("|").replace(/^\d+(?:x\d+)?$/, "") || target.replace(/(?!^)#/g, " › ");
  return to ? { type: "link", to, children: [label] } : `[[${inner}]]`;
}

function leaf(token: Token): MarkdownNode {
  const { type, content, info } = token;
  switch (type) {
    case "softbreak":
    case "hardbreak":
      return element("br");
    case "hr":
      return element("hr");
    case "code_inline":
      return element("code", content);
    case "image":
      return image(token);
    case "wikilink":
      return wikilink(content);
    case "math_inline":
    case "math_block":
      if (!isPlainTex(content)) return element("code", content);
      return { type: "math", tex: content.trim(), isBlock: type === "math_block", children: [] };
    case "fence":
    case "code_block": {
      const [language = ""] = info.trim().toLowerCase().split(/\s/);
      return { type: "code", language, text: content.replace(/\n$/, ""), children: [] };
    }
    default:
      // An entity can name any character.
      return inertText(content);
  }
}

function branch(token: Token, children: MarkdownNode[]): MarkdownPart {
  if (token.type === "link_open") return link(String(token.attrGet("href")), children);
  const tag = TAGS.find((name) => name === token.tag) ?? "span";
  const start = token.attrGet("start");
  const align = token.attrGet("style");
  if (start !== null) return { type: "element", tag, start: Number(start), children };
  if (align)
    return { type: "element", tag, align: String(align).slice("text-align:".length), children };
  return { type: "element", tag, children };
}

type ReadWords = (source: string) => MarkdownNode[];

/** A task or a callout, if the container's first words make it one. Takes its mark off them. */
function marked({ tag }: Token, first: Token, read: ReadWords): MarkdownPart | undefined {
  const pattern = tag === "li" ? TASK : tag === "blockquote" ? CALLOUT : undefined;
  const [mark, kind = "", sign, title] = pattern?.exec(first.content) ?? [];
  if (!mark) return undefined;
  first.content = first.content.slice(mark.length);
  if (tag === "li") return { type: "task", isDone: kind !== " ", children: [] };
  const heading = title
    ? read(title)
    : [kind.charAt(0).toUpperCase() + kind.slice(1).toLowerCase()];
  const fold = sign === "+" ? "open" : sign === "-" ? "closed" : undefined;
  const children = [{ ...element("span"), children: heading }];
  return { type: "callout", kind: kind.toLowerCase(), fold, children };
}

/** Nests a flat list of tokens. Undefined if they nest too deeply. */
function nest(tokens: Token[], read: ReadWords): MarkdownNode[] | undefined {
  const open: { token: Token; part: MarkdownPart | undefined; siblings: MarkdownNode[] }[] = [];
  let nodes: MarkdownNode[] = [];
  for (const [index, token] of tokens.entries()) {
    if (token.nesting === 1) {
      const first = tokens[index + 1]?.type === "paragraph_open" ? tokens[index + 2] : undefined;
      const part = first && marked(token, first, read);
      if (open.push({ token, part, siblings: nodes }) > MAX_DEPTH) return undefined;
      nodes = part?.children ?? [];
    } else if (token.nesting === -1) {
      const parent = open.pop();
      if (!parent) continue;
      const isEmptyParagraph = token.tag === "p" && nodes.length === 0;
      if (!isEmptyParagraph) parent.siblings.push(parent.part ?? branch(parent.token, nodes));
      nodes = parent.siblings;
    } else if (token.type === "inline") {
      nodes = read(token.content);
    } else if (token.type !== "reference_definition" && (token.type !== "text" || token.content)) {
      nodes.push(leaf(token));
    }
  }
  return nodes;
}

/**
 * Makes a function that parses someone else's Markdown. Call it again as the text grows: only the
 * paragraphs and cells that changed have their words parsed again.
 */
export function createMarkdownReader(): (markdown: string) => MarkdownNode[] {
  const readBlocks = createBlockReader();
  let known = new Map<string, MarkdownNode[]>();
  let knownDefinitions = "";

  return (markdown) => {
    const text = inertText(markdown);
    const definitions: Definitions = {};
    const blocks = readBlocks(text, definitions);
    const key = JSON.stringify(definitions);
    const before = key === knownDefinitions ? known : undefined;
    known = new Map();
    knownDefinitions = key;

    function read(source: string): MarkdownNode[] {
      const nodes = before?.get(source) ??
        nest(parser.parseInline(source, definitions)[0]?.children ?? [], read) ?? [source];
      known.set(source, nodes);
      return nodes;
    }
    return (blocks && nest(blocks, read)) ?? [{ type: "plain", children: [text] }];
  };
}
