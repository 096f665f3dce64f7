import { createMarkdownReader, inertLine, type MarkdownNode } from "@delta-bridge/session/render";

/** Inline tags. The text of any other element is set off with spaces. */
const WITHIN_A_LINE = new Set(["strong", "em", "s", "mark", "code", "span"]);

function wordsOf(node: MarkdownNode): string {
  if (typeof node === "string") return node;
  const words = node.children.map(wordsOf);
  switch (node.type) {
    case "code":
      return `${node.text} `;
    case "math":
      return node.isBlock ? `${node.tex} ` : node.tex;
    case "image":
      return node.label || "Image";
    case "link":
      return words.join("") + (node.site ? ` (${node.site})` : "");
    case "element":
      return WITHIN_A_LINE.has(node.tag) ? words.join("") : ` ${words.join("")} `;
    default:
      return ` ${words.join("")} `;
  }
}

/** The visible text of some Markdown, on one line and without formatting. */
export const plainWords = (markdown: string): string =>
  inertLine(createMarkdownReader()(markdown).map(wordsOf).join(""));
