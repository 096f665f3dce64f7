import { setIcon } from "obsidian";
import type { Fact } from "../wording/disclosure.ts";

/** Replaces the content of `el` with a list of facts, each beside its icon. */
export function drawFacts(el: HTMLElement, facts: Fact[]): void {
  el.empty();
  const listEl = el.createEl("ul", "delta-bridge-facts");
  for (const { icon, text, code, caution = false } of facts) {
    const itemEl = listEl.createEl("li");
    itemEl.toggleClass("is-caution", caution);
    setIcon(itemEl.createSpan("delta-bridge-icon"), icon);
    const textEl = itemEl.createSpan({ text });
    if (code) textEl.createEl("code", { text: code });
  }
}
