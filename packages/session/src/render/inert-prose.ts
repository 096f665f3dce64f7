import { destinationOf, misleads } from "./destination.ts";
import {
  anyOf,
  APP_SCHEME,
  breakUp,
  disarmBackticks,
  disarmCode,
  disarmFields,
  disarmQuery,
  disarmTex,
  JOINER,
} from "./disarm.ts";
import { inertText } from "./inert.ts";
import { type Definitions, parser } from "./syntax.ts";

/** A stretch of a line. An address is one that was checked, with its brackets. */
interface Piece {
  kind: "prose" | "code" | "math" | "address";
  text: string;
}

interface Context {
  definitions: Definitions;
  /** Whether `::` is broken up in code too. */
  breaksFields: boolean;
  /** Whether all parsers agree on the block before the text, and on the one after it. */
  edges: [boolean, boolean];
}

const MAX_LINK_LENGTH = 5000;
const PLAIN_ADDRESS = /^\]\((?:[^\s<>`\\()[\]$&"]|&(?!#|\w+;))+(?: "[^"<`\\()[\]$&|]*")?\)$/;

/** A link that leads where it says, or an image as a link to it. Undefined for any other. */
function linkPieces(
  source: string,
  labelEnd: number,
  definitions: Definitions,
): Piece[] | undefined {
  const tokens = parser.parseInline(source, definitions)[0]?.children ?? [];
  const href = tokens.find(({ type }) => type === "link_open")?.attrGet("href");
  const to = href ? destinationOf(String(href)) : undefined;
  const words = tokens.map(({ content }) => content).join("");
  if (!to || (to.kind === "web" && misleads(words, to.url))) return undefined;
  const encoded = String(href).replace(
    /[()$]|&(?=#|\w+;)/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  const tail = source.slice(labelEnd);
  const isPlain = PLAIN_ADDRESS.test(tail) && !tail.includes("%%");
  return [
    { kind: "prose", text: "[" },
    ...piecesOf(source.slice(1, labelEnd) || encoded, {}),
    { kind: "address", text: isPlain ? tail : `](${encoded})` },
  ];
}

/** Cuts a line where the parser finds code, maths and links. */
function piecesOf(line: string, definitions: Definitions): Piece[] {
  const state = new parser.inline.State(line, parser, definitions, []);
  const pieces: Piece[] = [];
  let taken = 0;

  function add({ kind, text }: Piece) {
    const last = pieces.at(-1);
    if (kind === "prose" && last?.kind === "prose") last.text += text;
    else pieces.push({ kind, text });
  }

  function read(start: number, text: string): Piece[] | undefined {
    if (/^`+[^`]/.test(text)) return [{ kind: "code", text }];
    if (/^\$./.test(text)) return [{ kind: "math", text }];
    if (/^<https?:\/\/[^`$[\]\\]+>$/.test(text)) return [{ kind: "address", text }];
    const isLink = text.length <= MAX_LINK_LENGTH && /^\[(?!\^|\[.*\]\]$).*[)\]]$/.test(text);
    const isDefinition = text.endsWith("]") && line[state.pos] === ":";
    if (!isLink || isDefinition) return undefined;
    const labelEnd = parser.helpers.parseLinkLabel(state, start);
    return labelEnd < 0 ? undefined : linkPieces(text, labelEnd - start, definitions);
  }

  for (const { 0: mark, index } of line.matchAll(/\\.|`+|[$[<]/g)) {
    if (index < taken || mark.startsWith("\\")) continue;
    state.pos = index;
    // Looking ahead from a deeply nested bracket leaves wrong ends in the parser's cache.
    if (mark !== "[") Reflect.deleteProperty(state.cache, index);
    parser.inline.skipToken(state);
    const end = state.pos;
    const found = read(index, line.slice(index, end));
    if (!found) continue;
    const before = line.slice(taken, index);
    add({ kind: "prose", text: mark === "[" ? before.replace(/(?<!\\)!$/, "") : before });
    found.forEach(add);
    taken = end;
  }
  add({ kind: "prose", text: line.slice(taken) });
  return pieces;
}

/** An entity is drawn as the character that it names, which plugins then read. */
function isHarmless(entity: string): boolean {
  const named = parser.utils.unescapeAll(entity);
  return (
    entity === "&lt;" || (/^(?:[&>"']|\P{ASCII}+)$/u.test(named) && inertText(named) === named)
  );
}

const FOOTNOTE = /\[\^\w{1,40}\]: \w+,? \w/;
const TRIGGERS = anyOf(/!(?=\[)|[%&](?=%)/, APP_SCHEME);
/** An escape or a line break, which are stepped over, or the start of something to escape. */
const MARKS = anyOf(
  FOOTNOTE,
  /(?<=[^\s>*+\-.)] ?)<br ?\/?>|\\?<(?=[a-z/!?])|\\[^\]&]|\][(:]|`|\$\$+|\\?&(?:#\w*;?|\w+;|lt)/,
);

function escapeMark(mark: string): string {
  if (/^\\?<$/.test(mark)) return "&lt;";
  if (mark.startsWith("]")) return `]\\${mark.slice(1)}`;
  if (/^[`$]/.test(mark)) return mark.replace(/./g, "\\$&");
  if (mark.startsWith("&") && !isHarmless(mark)) return `&amp;${mark.slice(1)}`;
  return mark;
}

const escapeProse = (text: string) =>
  breakUp(disarmFields(text), TRIGGERS).replace(MARKS, escapeMark);

/** Marks that Obsidian pairs without regard to code: the one that opens, and the one that closes. */
const PAIRS = ["**", "__", "~~", "==", "[]"];

/** Whether a parser could end a paragraph's code early, and read the rest of it as prose. */
function isAmbiguous(pieces: Piece[]): boolean {
  const code = pieces.flatMap(({ kind, text }) => (kind === "code" ? text : [])).join("");
  const rest = pieces.map(({ kind, text }) => (kind === "code" ? "\0" : text)).join("");
  return (
    code.includes("|") ||
    rest.includes("$") ||
    PAIRS.some(([open = "", close = ""]) => rest.includes(open) && code.includes(close)) ||
    // A bare address swallows the backtick that follows it.
    rest
      .split(/\s/)
      .some(
        (word) => word.includes("\0") && /[:@`]|www\./i.test(word.slice(0, word.lastIndexOf("\0"))),
      )
  );
}

/** Disarms text that neither starts nor ends its line. */
const disarmWithin = (text: string) => disarmCode(`(${text})`).slice(1, -1);

function inertCode(span: string, isSure: boolean): string {
  const [, mark = "", code = ""] = /^(`+)(.*)\1$/.exec(span) ?? [];
  return mark + disarmQuery(isSure ? code : disarmWithin(code)) + mark;
}

function inertMath(formula: string): string {
  const mark = formula.startsWith("$$") ? "$$" : "$";
  return mark + disarmFields(disarmWithin(formula.slice(mark.length, -mark.length))) + mark;
}

/** The marks of the quotes, lists, tasks and callouts that a line stands in. */
const CONTAINERS = /^(?:[\s>*+\-\d.)]|\[[ xX]\]|\[![^\]]{1,80}\])*/;
/** Parsers recurse for each of those marks, so a line with more of them is shown as plain text. */
const DEEPEST_NESTING = 40;

/** Keeps a line from opening a block of code, or a heading like those that name the authors. */
function inertStart(line: string, followsText: boolean): string {
  if (/^[\s>]*-+\s*$/.test(line) && followsText)
    return `${line.slice(0, line.indexOf("-")).trimEnd()}\n${line}`;
  const containers = CONTAINERS.exec(line)?.[0] ?? "";
  if ((containers.match(/>|[*+\-.)]\s/g)?.length ?? 0) > DEEPEST_NESTING) return JOINER + line;
  const rest = line.slice(containers.length);
  const mayBeCode = /\t| {4}/.test(containers) && /^\$?=/.test(rest);
  // A definition's name can run on over the start of a block of code.
  const mayBeName = /^\[(?:[^\]\\]|\\.)*\\?$/.test(rest);
  if (mayBeCode || mayBeName || /^(?:```|~~~|=+\s*$)/.test(rest)) return containers + JOINER + rest;
  return containers + rest.replace(/^#{1,2}(?=\s|$)/, "###");
}

function inertParagraph(text: string, context: Context, isApart: boolean): string {
  const lines = text.split("\n").map((line) => piecesOf(line, context.definitions));
  const isSure =
    isApart && !isAmbiguous(lines.flatMap((line) => [...line, { kind: "prose", text: "\n" }]));
  const breaksFields = context.breaksFields || !isSure || /[([][^()[\]]*::/.test(text);

  function inertPiece({ kind, text }: Piece, index: number, line: Piece[]): string {
    if (kind === "prose") {
      // A stand-in for the next piece, which may continue an address.
      return index + 1 < line.length ? escapeProse(`${text}\0`).slice(0, -1) : escapeProse(text);
    }
    if (kind === "math") return inertMath(text);
    const safe = kind === "code" ? inertCode(text, isSure) : text;
    return breaksFields ? disarmFields(safe) : safe;
  }
  const safe = lines
    .map((line) => line.map(inertPiece).join(""))
    .map((line, index, all) => inertStart(line, /[^\s>]/.test(all[index - 1] ?? "")))
    .join("\n");
  if (isSure) return safe;
  return disarmBackticks(text.includes("$") ? disarmTex(safe) : safe);
}

/** Lines that are not in a block of code or maths, with whatever would act in them disarmed. */
export function inertProse(text: string, context: Context): string {
  const [isSureBefore, isSureAfter] = context.edges;
  const parts = text.split(/(\n[ \t\n]*\n)/);
  return parts
    .map((part, index) => {
      const touchesBefore = index === 0 && !isSureBefore && !part.startsWith("\n");
      const touchesAfter = index === parts.length - 1 && !isSureAfter && !part.endsWith("\n");
      return index % 2 ? part : inertParagraph(part, context, !touchesBefore && !touchesAfter);
    })
    .join("");
}
