import { secretField } from "../mask/assignments.ts";
import type { Masker } from "../mask/masker.ts";
import { maskOf } from "../mask/spans.ts";
import { cleanLine, cleanText, leftOut, type Budget } from "./text.ts";

// JSON parsers limit nesting, commonly to 128 levels.
const maxDepth = 32;
// Charged for every value, so that a mass of tiny ones uses up the budget too.
const charsPerValue = 8;

interface Place {
  budget: Budget;
  masker: Masker;
  parents: object[];
  /** The field that holds the value, whose name may show it to be a secret. */
  name: string;
}

/** Plain, masked JSON of bounded size and depth, from any value. */
export function cleanJson(value: unknown, budget: Budget, masker: Masker): unknown {
  return cleanValue(value, { budget, masker, parents: [], name: "" });
}

function cleanValue(value: unknown, place: Place): unknown {
  const { budget, masker, parents } = place;
  budget.left -= charsPerValue;
  if (typeof value === "string" || typeof value === "bigint") return cleanString(`${value}`, place);
  if (typeof value === "number" && Number.isFinite(value)) {
    // A card number or a PIN may come as a number.
    const masked = maskField(`${value}`, place) ?? masker.mask(`${value}`);
    if (masked === `${value}`) return value;
    budget.left -= masked.length;
    return masked;
  }
  if (typeof value === "boolean") return value;
  if (typeof value !== "object" || value === null) return null;
  if (value instanceof Date) return value.toJSON();
  if (parents.includes(value)) return "[Circular reference left out]";
  if (parents.length >= maxDepth) {
    masker.note("too deep");
    return "[Deeper levels left out]";
  }
  const inside = { ...place, parents: [...parents, value] };
  return Array.isArray(value) ? cleanArray(value, inside) : cleanObject(value, inside);
}

function maskField(value: string, { name, masker }: Place): string | undefined {
  const kind = secretField(name, value.slice(0, 1024));
  if (kind === undefined) return undefined;
  masker.note(kind);
  return maskOf(kind);
}

/** Takes at most half of what is left, so that a file's content leaves room for its path. */
function cleanString(text: string, place: Place): string {
  const { budget, masker } = place;
  const share = Math.floor(budget.left / 2);
  const cleaned = maskField(text, place) ?? cleanText(text, { left: share }, masker);
  budget.left -= Math.max(cleaned.length, Math.min(text.length, share));
  return cleaned;
}

function cleanArray(items: unknown[], place: Place): unknown[] {
  const kept: unknown[] = [];
  for (const item of items) {
    if (place.budget.left <= 0) {
      return [...kept, leftOut(items.length - kept.length, "items", place.masker)];
    }
    kept.push(cleanValue(item, place));
  }
  return kept;
}

function cleanObject(object: object, place: Place): object {
  const { budget, masker } = place;
  const fields = Object.entries(object).filter(([, value]) => value !== undefined);
  // Lists of variables and headers come as `{ name: "API_KEY", value: "…" }`.
  const label: unknown = fields.find(([name]) => name === "name" || name === "key")?.[1];
  const kept: [string, unknown][] = [];
  for (const [field, value] of fields) {
    if (budget.left <= 0) {
      kept.push(["…", leftOut(fields.length - kept.length, "fields", masker)]);
      break;
    }
    const key = cleanLine(field, masker);
    budget.left -= Math.max(key.length, field.length);
    const name = field === "value" && typeof label === "string" ? label : field;
    kept.push([key, cleanValue(value, { ...place, name: name.slice(-64) })]);
  }
  return Object.fromEntries(kept);
}
