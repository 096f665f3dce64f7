import type { Token } from "markdown-it";
import { blocksOf, type Definitions, MAX_LENGTH, MAX_TOKENS } from "./syntax.ts";

/** After this many more characters a text is parsed whole again, which settles its new rows. */
const MAX_GROWTH = 4000;

/** The rows of a text's last table, but for the last row, which may still be growing. */
interface SettledRows {
  /** The text above them, and the text up to their end. */
  above: string;
  through: string;
  line: number;
  tokens: Token[];
  textLength: number;
}

/** A table inside a list or a quote is left out: its lines depend on what surrounds it. */
const opensRows = ({ type, level }: Token) => type === "tbody_open" && level === 1;

function settledRowsOf(text: string, tokens: Token[]): SettledRows | undefined {
  const body = tokens.findLastIndex(opensRows);
  const last = tokens.findLastIndex(({ type, level }) => type === "tr_open" && level === 2);
  const [line, lastLine] = [tokens[body]?.map?.[0], tokens[last]?.map?.[0]];
  if (line === undefined || lastLine === undefined) return undefined;
  const settled = tokens.slice(body + 1, last);
  // Then the last row is the heading of a later table, which has no body yet.
  if (settled.some(({ type }) => type === "tbody_close")) return undefined;
  const upTo = (count: number) => `${text.split("\n", count).join("\n")}\n`;
  const [above, through] = [upTo(line), upTo(lastLine)];
  // Such a row starts a formula instead, once its closing `$$` arrives.
  if (/^\s*\$\$/m.test(through.slice(above.length))) return undefined;
  return { above, through, line, tokens: settled, textLength: text.length };
}

/** Parses the text without the settled rows, and puts them back. Undefined if they no longer fit. */
function blocksAround(rows: SettledRows, text: string, definitions: Definitions) {
  const limit = Math.min(rows.textLength + MAX_GROWTH, MAX_LENGTH);
  if (text.length > limit || !text.startsWith(rows.through)) return undefined;
  const rest = blocksOf(rows.above + text.slice(rows.through.length), definitions) ?? [];
  const body = rest.findIndex((token) => opensRows(token) && token.map?.[0] === rows.line);
  if (body === -1 || rest.length + rows.tokens.length > MAX_TOKENS) return undefined;
  return rest.slice(0, body + 1).concat(rows.tokens, rest.slice(body + 1));
}

/**
 * Makes a `blocksOf` for a text that streams, which does not parse a long table again for each new
 * row. The tokens' line numbers cannot be relied on.
 */
export function createBlockReader(): (
  text: string,
  definitions: Definitions,
) => Token[] | undefined {
  let rows: SettledRows | undefined;
  return (text, definitions) => {
    const patched = rows && blocksAround(rows, text, definitions);
    if (patched) return patched;
    const tokens = blocksOf(text, definitions);
    rows = tokens && settledRowsOf(text, tokens);
    return tokens;
  };
}
