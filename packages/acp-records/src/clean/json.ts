import { capLine, capText, leftOut, type Budget } from "./text.ts";

// JSON parsers limit nesting, commonly to 128 levels.
const maxDepth = 32;
// Charged for every value, so that a mass of tiny ones uses up the budget too.
const charsPerValue = 8;

/** Plain JSON of bounded size and depth, from any value. */
export function capJson(value: unknown, budget: Budget, parents: object[] = []): unknown {
  budget.left -= charsPerValue;
  if (typeof value === "string") return capString(value, budget);
  if (typeof value === "bigint") return capString(String(value), budget);
  if (typeof value === "boolean" || Number.isFinite(value)) return value;
  if (typeof value !== "object" || value === null) return null;
  if (value instanceof Date) return value.toJSON();
  if (parents.includes(value)) return "[Circular reference left out]";
  if (parents.length >= maxDepth) return "[Deeper levels left out]";

  const path = [...parents, value];
  return Array.isArray(value) ? capArray(value, budget, path) : capObject(value, budget, path);
}

/** Takes at most half of what is left, so that a file's content leaves room for its path. */
function capString(text: string, budget: Budget): string {
  const capped = capText(text, { left: Math.floor(budget.left / 2) });
  budget.left -= capped.length;
  return capped;
}

function capArray(items: unknown[], budget: Budget, path: object[]): unknown[] {
  const kept: unknown[] = [];
  for (const item of items) {
    if (budget.left <= 0) return [...kept, leftOut(items.length - kept.length, "items")];
    kept.push(capJson(item, budget, path));
  }
  return kept;
}

function capObject(object: object, budget: Budget, path: object[]): object {
  const fields = Object.entries(object).filter(([, value]) => value !== undefined);
  const kept: [string, unknown][] = [];
  for (const [name, value] of fields) {
    if (budget.left <= 0) {
      kept.push(["…", leftOut(fields.length - kept.length, "fields")]);
      break;
    }
    const key = capLine(name);
    budget.left -= key.length;
    kept.push([key, capJson(value, budget, path)]);
  }
  return Object.fromEntries(kept);
}
