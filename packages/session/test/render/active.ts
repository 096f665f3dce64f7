import MarkdownIt from "markdown-it";
import remarkParse from "remark-parse";
import unified from "unified";

export const parser = new MarkdownIt({ html: true, linkify: true });
// Obsidian links any address, and refuses none.
parser.validateLink = () => true;
for (const scheme of ["obsidian:", "vscode:", "file:", "javascript:", "x-callback:"]) {
  parser.linkify.add(scheme, { validate: (text, at) => /^\S*/.exec(text.slice(at))[0].length });
}
/** Leaves what is escaped out of the text. */
const unjoined = new MarkdownIt().disable("text_join");
/** A parser from before CommonMark was settled, which reads lists, emphasis and code otherwise. */
const older = unified().use(remarkParse, { commonmark: true });

const KINDS = {
  html_block: "html",
  html_inline: "html",
  link_open: "link",
  fence: "code",
  code_block: "code",
  code_inline: "inlineCode",
};
const commonMarkParts = (markdown) =>
  parser
    .parse(markdown, {})
    .flatMap((each) => each.children ?? [each])
    .map((token, index, all) => ({
      type: KINDS[token.type] ?? token.type,
      value: token.content,
      lang: token.type === "fence" ? token.info : "",
      url: token.attrGet("href"),
      label: all[index + 1]?.content,
    }));
const olderParts = (node) => [node, ...(node.children ?? []).flatMap(olderParts)];

const LANGUAGES = ["text", "sh", "diff", "js", "rust", "html"];
/** With no attributes, these neither load nor hide anything. */
const BARE_TAG = /^<\/?(?:br|a+|[a-z]{1,2}|u8|int) ?\/?>$/i;

function isActive({ type, value = "", lang, url, label }) {
  if (type === "html") return !BARE_TAG.test(value);
  if (/^image|^definition/.test(type)) return true;
  if (type === "link") {
    const misleads = label === "https://example.com" && url.startsWith("https://example.org");
    return misleads || /^(?!https?:|mailto:)[a-z][\w+.-]*:/i.test(url);
  }
  if (type === "code" && lang && !LANGUAGES.includes(lang)) return true;
  if (/code/i.test(type) && /^\$?=/.test(value.trim())) return true;
  // Templater and Dataview's inline fields work on the drawn text, after escapes are undone.
  if (value.includes("<%") || (type === "text" && value.includes("::"))) return true;
  return /[^\P{Cc}\n\t]|\p{Bidi_Control}|[\u{e0000}-\u{e007f}]/u.test(value);
}

/** What Obsidian, Dataview or Templater would run, load or hide, as either of two parsers reads it. */
export function activeParts(markdown) {
  const parts = [...commonMarkParts(markdown), ...olderParts(older.parse(markdown))];
  const drawn = parser.render(markdown).replace(/<pre>[^]*?<\/pre>/g, "");
  const obsidians = [
    /^\s*---\s*\n/.exec(markdown),
    /<%/.exec(markdown),
    /[([][^()[\]\n]*::/.exec(drawn),
  ];
  const prose = unjoined
    .parse(markdown, {})
    .flatMap((each) => each.children ?? [])
    .filter(({ type }) => type === "text");
  obsidians.push(...prose.map(({ content }) => /%%|!\[\[|\$.*\\href/.exec(content)));
  return [...parts.filter(isActive), ...obsidians.filter(Boolean)];
}
