import MarkdownIt, { type StateBlock, type StateInline, type Token } from "markdown-it";

// The one Markdown parser: CommonMark with tables, and what Obsidian adds. It reads no HTML.

/** Text that is longer, nested more deeply or made of more parts than this is shown plain. */
export const MAX_LENGTH = 200_000;
export const MAX_DEPTH = 40;
export const MAX_TOKENS = 150_000;

/** What the parts of one text have in common: its `[name]: address` definitions. */
export type Definitions = StateBlock["env"];

const WIKILINK = /!?\[\[([^[\]\n]+)\]\]/y;
/** As in Obsidian, "$5 or $6" is no formula. */
const MATH = /\$\$([^$`]+)\$\$|\$(?!\s)((?:[^$`\\\n]|\\.)+)(?<!\s)\$(?!\d)/y;
const HIGHLIGHT = /==(?![\s=])((?:[^=`\n]|=(?!=)|`[^`\n]*`)+)(?<!\s)==/y;
/** The only way to break a line in a table's cell. */
const BREAK = /<br ?\/?>/iy;

export const parser = new MarkdownIt({ linkify: true, maxNesting: MAX_DEPTH + 2 });
// Every link is parsed. `destinationOf` decides which of them lead anywhere.
parser.validateLink = () => true;
parser.linkify.set({ fuzzyLink: false });

function addInline(
  name: string,
  pattern: RegExp,
  add: (state: StateInline, match: RegExpExecArray) => void,
) {
  parser.inline.ruler.before("link", name, (state, isProbe) => {
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    const end = pattern.lastIndex;
    if (!match || end > state.posMax) return false;
    if (!isProbe) add(state, match);
    state.pos = end;
    return true;
  });
}

addInline("wikilink", WIKILINK, (state, [, inner = ""]) => {
  state.push("wikilink", "", 0).content = inner;
});
addInline("math", MATH, (state, [, display, inline = ""]) => {
  state.push(display ? "math_block" : "math_inline", "", 0).content = display ?? inline;
});
addInline("break", BREAK, (state) => state.push("hardbreak", "br", 0));
addInline("highlight", HIGHLIGHT, (state, [whole]) => {
  const { pos, posMax } = state;
  state.push("mark_open", "mark", 1);
  Object.assign(state, { pos: pos + 2, posMax: pos + whole.length - 2 });
  parser.inline.tokenize(state);
  state.posMax = posMax;
  state.push("mark_close", "mark", -1);
});

/** A formula from a line that starts with `$$` to one that ends with it, with no gap between. */
function mathBlock(state: StateBlock, first: number, end: number, isProbe: boolean): boolean {
  const textAt = (line: number) =>
    state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
  if (!/^\$\$[^$]*$/.test(textAt(first))) return false;
  for (let line = first + 1; line < end && !state.isEmpty(line); line++) {
    if ((state.sCount[line] ?? 0) < state.blkIndent) return false;
    const text = textAt(line).trimEnd();
    if (!text.includes("$$")) continue;
    if (text.indexOf("$$") !== text.length - 2) return false;
    if (isProbe) return true;
    state.line = line + 1;
    const token = state.push("math_block", "", 0);
    token.content = state.getLines(first, state.line, state.blkIndent, false).trim().slice(2, -2);
    token.map = [first, state.line];
    return true;
  }
  return false;
}
parser.block.ruler.after("fence", "math", mathBlock, { alt: ["paragraph", "blockquote", "list"] });

// Short rows are filled up with cells, so a little text can make very many.
parser.block.ruler.before("table", "limit", (state, _first, end) => {
  if (state.tokens.length <= MAX_TOKENS) return false;
  state.line = end;
  return true;
});

/** The blocks of a text, with their words not yet parsed. Undefined past the limits. */
export function blocksOf(text: string, definitions: Definitions = {}): Token[] | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const tokens: Token[] = [];
  parser.block.parse(text, parser, definitions, tokens);
  const isTooMuch = tokens.length > MAX_TOKENS || tokens.some(({ level }) => level >= MAX_DEPTH);
  return isTooMuch ? undefined : tokens;
}
