import { inertLine } from "@delta-bridge/session/render";
import { rowText, type Matches } from "./matches.ts";

const CONTEXT = 40;

export function countOf({ count, current }: Matches): string {
  if (!current) return "No matches";
  return `${current.number.toLocaleString("en")} of ${count.toLocaleString("en")}`;
}

/** The current match with the words around it, for one that its row does not draw. */
export function excerptOf({ current, pattern }: Matches): string {
  const text = current ? rowText(current.row) : "";
  const match = current && [...text.matchAll(pattern)][current.nth];
  if (!match) return "";
  const start = Math.max(0, match.index - CONTEXT);
  return `…${inertLine(text.slice(start, match.index + match[0].length + CONTEXT).toWellFormed())}…`;
}
