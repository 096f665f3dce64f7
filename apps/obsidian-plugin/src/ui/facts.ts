import { setIcon } from "obsidian";
import { drawLink } from "./link.ts";
import type { Fact } from "./words.ts";

function drawColumns(el: HTMLElement, columns: NonNullable<Fact["columns"]>): void {
  for (const { heading, items } of columns) {
    const columnEl = el.createDiv({ attr: { role: "group", "aria-label": heading } });
    columnEl.createDiv({ cls: "delta-bridge-column-heading", text: heading });
    const listEl = columnEl.createEl("ul");
    for (const text of items) listEl.createEl("li", { text });
  }
}

/** Replaces the content of `el` with a list of facts, each beside its icon. */
export function drawFacts(el: HTMLElement, facts: Fact[]): void {
  el.empty();
  const listEl = el.createEl("ul", "delta-bridge-facts");
  for (const { icon, text, code, link, columns, caution = false } of facts) {
    const itemEl = listEl.createEl("li");
    itemEl.toggleClass("is-caution", caution);
    setIcon(itemEl.createSpan("delta-bridge-icon"), icon);
    const textEl = itemEl.createDiv({ cls: "delta-bridge-fact", text });
    if (code) textEl.createEl("code", { text: code });
    if (link) drawLink(textEl, link);
    if (columns) drawColumns(textEl.createDiv("delta-bridge-columns"), columns);
  }
}
