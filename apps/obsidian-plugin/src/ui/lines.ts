import { inertText } from "@delta-bridge/session/render";
import { button } from "./dom.ts";
import { count } from "./words.ts";

const LINES_AT_ONCE = 200;
const MAX_LINE_LENGTH = 2000;

/** One line of a file, a diff or a tool's output. */
export interface Line {
  kind: "plain" | "added" | "removed" | "gap";
  text: string;
}

/** Long output comes a page at a time. */
export function drawLines(el: HTMLElement, lines: Line[]): void {
  for (const { kind, text } of lines.slice(0, LINES_AT_ONCE)) {
    const left = text.length - MAX_LINE_LENGTH;
    const cut = left > 0 ? `… (${count(left, "more character")})` : "";
    el.createDiv({ text: text.slice(0, MAX_LINE_LENGTH) + cut, attr: { "data-line": kind } });
  }
  const rest = lines.slice(LINES_AT_ONCE);
  if (rest.length === 0) return;
  const moreEl = button(el, `Show more (${count(rest.length, "line")} left)`, () => {
    moreEl.remove();
    drawLines(el, rest);
  });
}

export const plainLines = (text: string): Line[] =>
  inertText(text)
    .split("\n")
    .map((line) => ({ kind: "plain", text: line }));
