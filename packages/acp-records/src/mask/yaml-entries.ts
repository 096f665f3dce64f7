import { linesOf, type Line } from "./lines.ts";
import type { Range } from "./spans.ts";

/** A line of what may be YAML. A parser would not do: this YAML is cut, numbered or inside prose. */
export interface Row extends Range {
  text: string;
  /** How far the text is indented. A list's dash, a diff's sign and a quote's `>` count as spaces. */
  column: number;
  startsItem: boolean;
  /** Set if the row reads `key: …`. */
  key: string | undefined;
  /** Where the rest of the row starts, after any key, tag and anchor. */
  valueStart: number;
}

/** The value of a key, with one range for each line that holds a part of it. */
export interface Scalar {
  style: "block" | "quoted" | "plain";
  parts: (Range & { text: string })[];
  /** The index of the first row that is not indented below the key. */
  nextRow: number;
}

const maxSiblingRows = 8;
const margin = /^[+-]?(?:[ \t]|[->](?= ))*/;
const keyAndTags =
  /^(?:(["']?)([\w./-]{1,128})\1 ?:(?:[ \t]+|$))?(?:[!&][\w!:/-]{1,64}(?: +|$)){0,2}/;
const blockHeader = /^[|>][+\d-]{0,2}[ \t]*(?:#|$)/;

export function rowsOf(text: string, lineBreak?: RegExp): Row[] {
  return linesOf(text, lineBreak).map(rowOf);
}

function rowOf(line: Line): Row {
  const [indent = ""] = margin.exec(line.text.slice(0, 256)) ?? [];
  const text = line.text.slice(indent.length).trimEnd();
  const [head = "", , key] = keyAndTags.exec(text) ?? [];
  const start = line.start + indent.length;
  const place = { start, end: start + text.length, valueStart: start + head.length };
  return { ...place, text, key, column: indent.length, startsItem: /- +$/.test(indent) };
}

/** The value of the key in a row. It has no parts if it is missing or is a mapping. */
export function scalarAt(rows: Row[], index: number, row: Row): Scalar {
  const first = valuePart(row);
  const isBlock = blockHeader.test(first.text);
  const parts = isBlock || /^(?:#|$)/.test(first.text) ? [] : [first];
  let nextRow = index + 1;
  for (let below = rows[nextRow]; below; below = rows[++nextRow]) {
    if (below.text === "") continue;
    if (below.column <= row.column) break;
    if (isBlock || /^["']/.test(parts[0]?.text ?? "")) parts.push(below);
    else if (below.key !== undefined) break;
    else if (!below.text.startsWith("#")) parts.push(parts.length > 0 ? below : valuePart(below));
  }
  if (isBlock) return { style: "block", parts, nextRow };
  return { ...inlineScalar(parts), nextRow };
}

/** The rows with a key in the same mapping as a row, up to a few rows away on one side. */
export function siblingsOf(rows: Row[], index: number, row: Row, step: 1 | -1): [number, Row][] {
  const siblings: [number, Row][] = [];
  if (step < 0 && row.startsItem) return siblings;
  for (let at = index + step; Math.abs(at - index) <= maxSiblingRows; at += step) {
    const other = rows[at];
    if (!other || other.text === "" || other.column < row.column) break;
    if (other.column > row.column) continue;
    if (step < 0 || !other.startsItem) siblings.push([at, other]);
    if (other.startsItem) break;
  }
  return siblings;
}

function valuePart({ text, start, end, valueStart }: Row) {
  return { start: valueStart, end, text: text.slice(valueStart - start) };
}

/** Leaves out the quotes, and whatever follows the value's end. */
function inlineScalar(parts: Scalar["parts"]): Omit<Scalar, "nextRow"> {
  const [first] = parts;
  if (first && blockHeader.test(first.text)) return { style: "block", parts: parts.slice(1) };
  const quote = /^["']/.exec(first?.text ?? "")?.[0];
  const kept: Scalar["parts"] = [];
  for (const part of parts) {
    const start = part.start + (quote && part === first ? 1 : 0);
    const rest = part.text.slice(start - part.start);
    const length = rest.replaceAll(quote === "'" ? /''/g : /\\./g, "__").indexOf(quote ?? " #");
    const text = length < 0 ? rest : rest.slice(0, length);
    if (text !== "") kept.push({ start, end: start + text.length, text });
    if (length >= 0) break;
  }
  return { style: quote ? "quoted" : "plain", parts: kept };
}
