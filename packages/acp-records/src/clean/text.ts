import { createHash } from "node:crypto";

const maxLineChars = 200;

/** Characters that the parts of one update draw from in turn. */
export interface Budget {
  left: number;
}

export const leftOut = (count: number, things: string): string =>
  `[… ${count.toLocaleString("en-US")} more ${things} left out]`;

/** Cuts between characters. Lone surrogates are replaced, since they have no UTF-8 form. */
function head(text: string, maxChars: number): string {
  const splitsPair = (text.codePointAt(maxChars - 1) ?? 0) > 0xffff;
  return text.slice(0, splitsPair ? maxChars - 1 : maxChars).toWellFormed();
}

export function capText(text: string, budget: Budget): string {
  const kept = head(text, Math.max(budget.left, 0));
  budget.left -= kept.length;
  if (kept.length === text.length) return kept;
  return `${kept}\n${leftOut(text.length - kept.length, "characters")}`;
}

/** For titles and names: one short line without control characters. */
export function capLine(text: string): string {
  const line = text.replaceAll(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length > maxLineChars ? `${head(line, maxLineChars - 1)}…` : line.toWellFormed();
}

/** An unusable id is hashed, not cut, so that different ids stay different. */
export function capId(id: string): string {
  if (id !== "" && capLine(id) === id) return id;
  return createHash("sha256").update(id, "utf16le").digest("hex");
}
