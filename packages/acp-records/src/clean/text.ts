import { createHash } from "node:crypto";
import type { Masker } from "../mask/masker.ts";
import { secretSpans } from "../mask/secrets.ts";

const maxLineChars = 200;

/** Characters that the parts of one update draw from in turn. */
export interface Budget {
  left: number;
}

/** The marker for a cut. */
export function leftOut(count: number, things: string, masker: Masker): string {
  masker.note("too long");
  return `[… ${count.toLocaleString("en-US")} more ${things} left out]`;
}

/** Cuts between characters. Lone surrogates are replaced, since they have no UTF-8 form. */
function head(text: string, maxChars: number): string {
  const splitsPair = (text.codePointAt(maxChars - 1) ?? 0) > 0xffff;
  return text.slice(0, splitsPair ? maxChars - 1 : maxChars).toWellFormed();
}

export function cleanText(text: string, budget: Budget, masker: Masker): string {
  const maxChars = Math.max(budget.left, 0);
  const { length } = head(text, maxChars);
  const masked = masker.mask(text, length);
  // A marker can be longer than what it hides.
  const kept = head(masked, maxChars);
  budget.left -= Math.max(kept.length, length);
  const missing = text.length - length + masked.length - kept.length;
  return missing === 0 ? kept : `${kept}\n${leftOut(missing, "characters", masker)}`;
}

/** For titles and names: one short line without control characters. */
export function cleanLine(text: string, masker: Masker): string {
  const length = Math.min(text.length, maxLineChars * 10);
  const line = oneLine(masker.mask(text, length));
  const isWhole = line.length <= maxLineChars && length === text.length;
  return isWhole ? line.toWellFormed() : `${head(line, maxLineChars - 1)}…`;
}

export const oneLine = (text: string): string => text.replaceAll(/[\s\p{Cc}]+/gu, " ").trim();

/** An unusable id is hashed, not cut or masked, so that different ids stay different. */
export function cleanId(id: string): string {
  const isLine = id !== "" && id.length <= maxLineChars && oneLine(id).toWellFormed() === id;
  if (isLine && secretSpans(id).length === 0) return id;
  return createHash("sha256").update(id, "utf16le").digest("hex");
}
