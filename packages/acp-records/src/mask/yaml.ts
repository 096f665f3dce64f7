import {
  isSecret,
  isSecretName,
  kindOf,
  mayHaveSecretKey,
  mentionsSecretName,
} from "./assignments.ts";
import type { Span } from "./spans.ts";
import { isExpression, isVariableName } from "./values.ts";
import { rowsOf, scalarAt, siblingsOf, type Row, type Scalar } from "./yaml-entries.ts";

interface Entry extends Scalar {
  name: string;
  row: Row;
}

/** Values that YAML puts on other lines than the name that gives them away. */
export function yamlSpans(text: string): Span[] {
  if (!/\n|\\n/.test(text) || !mayHaveSecretKey(text) || !mentionsSecretName(text)) return [];
  return readings(text).flatMap((rows) =>
    [...entriesIn(rows)]
      .filter(holdsSecret)
      .flatMap(({ name, parts }) =>
        parts.map(({ start, end }) => ({ start, end, kind: kindOf(name) })),
      ),
  );
}

/** Where such a value starts, if more of it, or the name of a `value:`, may yet arrive. */
export function unfinishedYamlStart(text: string): number | undefined {
  if (!mentionsSecretName(text) && !text.includes("value")) return undefined;
  const starts = readings(text).flatMap((rows) => {
    // The last row is incomplete, so its indentation says nothing yet.
    const open = [...entriesIn(rows)].find(
      (entry) => entry.nextRow >= rows.length - 1 && isApartFromName(entry),
    );
    return [open?.parts[0]?.start ?? [], unnamedValueStart(rows) ?? []].flat();
  });
  return starts.length > 0 ? Math.min(...starts) : undefined;
}

/** YAML inside a JSON string has `\n` for its line breaks. */
const readings = (text: string): Row[][] => [
  rowsOf(text),
  ...(text.includes("\\n ") ? [rowsOf(text, /(?:\\r)?\\n|\r?\n|(?<!\\)"/g)] : []),
];

function* entriesIn(rows: Row[]): Generator<Entry> {
  let nextRow = 0;
  for (const [index, row] of rows.entries()) {
    if (index < nextRow) continue;
    const name = row.key?.toLowerCase() === "value" ? labelOf(rows, index, row) : row.key;
    if (name === undefined || !isSecretName(name)) continue;
    const scalar = scalarAt(rows, index, row);
    yield { ...scalar, name, row };
    // Reading each of many nested values to its end would be quadratic.
    if (scalar.nextRow - index > 16) nextRow = scalar.nextRow;
  }
}

/** Lists of variables give the name of a `value` in a `name` or `key` before or after it. */
function labelOf(rows: Row[], index: number, row: Row): string | undefined {
  const siblings = [...siblingsOf(rows, index, row, -1), ...siblingsOf(rows, index, row, 1)];
  const label = siblings.find(([, { key = "" }]) => /^(?:name|key)$/i.test(key))?.[1];
  return label && /[\w./-]+/.exec(label.text.slice(label.valueStart - label.start))?.[0];
}

/** A list item that began with `value:` and has not come to its name yet. */
function unnamedValueStart(rows: Row[]): number | undefined {
  const index = rows.findLastIndex(({ key }) => key === "value");
  const row = rows[index];
  if (!row?.startsItem) return undefined;
  const lastSibling = siblingsOf(rows, index, row, 1).at(-1)?.[0] ?? index;
  const end = Math.max(lastSibling + 1, scalarAt(rows, index, row).nextRow);
  return end >= rows.length - 1 ? row.valueStart : undefined;
}

/** A value that is wholly on the same line as its name is left to `assignments.ts`. */
function isApartFromName({ name, row, parts }: Entry): boolean {
  return name !== row.key || parts.some(({ start }) => start > row.end);
}

function holdsSecret(entry: Entry): boolean {
  if (!isApartFromName(entry)) return false;
  const { name, row, style, parts } = entry;
  const lines = parts.map(({ text }) => text);
  const value = lines.join("");
  const isLoose = (word: string) => isSecret({ name, value: word, form: "loose" });
  if (style === "plain") {
    // Code and prose are indented below a colon too.
    if (/[,;({]$/.test(value) || isExpression(value) || isVariableName(value)) return false;
    if (name === row.key && row.valueStart < row.end && !row.text.includes(" #")) {
      return lines.every((line) => !/\s/.test(line)) && isLoose(value);
    }
    if (/^[A-Z][a-z]* .*[.:?]$/.test(value)) return false;
  }
  if (isSecret({ name, value, form: "quoted" })) return true;
  // A block may hold a whole file, such as a service account's JSON.
  return style === "block" && !value.includes("{{") && value.split(/[\s"',]+/).some(isLoose);
}
