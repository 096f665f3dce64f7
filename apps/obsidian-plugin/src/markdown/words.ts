import { createMarkdownReader, inertLine, type MarkdownNode } from "@delta-bridge/session/render";

/** Every other element stands apart from what follows it. */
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

/** What a reader sees of some Markdown, on one line and without its marks. */
export const plainWords = (markdown: string): string =>
  inertLine(createMarkdownReader()(markdown).map(wordsOf).join(""));
