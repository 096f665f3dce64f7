import MarkdownIt from "markdown-it";

export const parser = new MarkdownIt({ html: true, linkify: true });
// Obsidian links any address, and refuses none.
parser.validateLink = () => true;
for (const scheme of ["obsidian:", "vscode:", "file:", "javascript:", "x-callback:"]) {
  parser.linkify.add(scheme, { validate: (text, at) => /^\S*/.exec(text.slice(at))[0].length });
}

const tokensOf = (markdown) =>
  parser.parse(markdown, {}).flatMap((each) => each.children ?? [each]);

function isActive(token) {
  const { type, info, content, markup } = token;
  if (/^(html|image)/.test(type)) return true;
  // Templater and Dataview's inline fields work on the drawn text, after escapes are undone.
  if (
    content.includes("<%") ||
    (type !== "fence" && !/^code_block/.test(type) && content.includes("::"))
  )
    return true;
  if (type === "link_open") {
    return markup !== "linkify" || !/^(https?:|mailto:|\/\/)/i.test(token.attrGet("href"));
  }
  if (type === "fence" && !["text", "sh", "diff", "js"].includes(info)) return true;
  if (/^(fence|code)/.test(type) && /^\$?=/.test(content.trim())) return true;
  return /[^\P{Cc}\n\t]|\p{Bidi_Control}|[\u{e0000}-\u{e007f}]/u.test(content);
}

/** What Obsidian, Dataview or Templater would run, load or hide, as found by a real parser. */
export function activeParts(markdown) {
  const outsideFences = markdown.replace(/^(?:> )?(`{3,})\w+\n[^]*?\n(?:> )?\1$/gm, "");
  const obsidians = [
    /^\s*---\s*\n/.exec(markdown),
    /<%/.exec(markdown),
    /(?<!\\)(\[\[|%%|\$\$)/.exec(outsideFences),
  ];
  return [...tokensOf(markdown).filter(isActive), ...obsidians.filter(Boolean)];
}
