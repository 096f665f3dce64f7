import type { Entry } from "../../wording/thread.ts";

interface Row<T> {
  source: T;
  el: HTMLElement;
}

function drawEntry(el: HTMLElement, { heading, quote, body, folded }: Entry): void {
  const wasOpen = el.querySelector("details")?.open ?? false;
  el.empty();
  el.toggleClass("is-aside", folded);
  const hasFold = folded && body !== "";
  const parentEl = hasFold ? el.createEl("details") : el;
  parentEl.toggleAttribute("open", hasFold && wasOpen);
  parentEl.createEl(hasFold ? "summary" : "div", { cls: "delta-bridge-author", text: heading });
  if (quote) parentEl.createDiv({ cls: "delta-bridge-quote", text: quote });
  parentEl.createDiv({ cls: "delta-bridge-text", text: body });
}

/** Keeps a list in step with the thread. Rows that did not change keep their selection and folds. */
export class Entries<T extends { id: string }> {
  readonly #el: HTMLElement;
  readonly #entryOf: (source: T) => Entry | undefined;
  #rows = new Map<string, Row<T>>();

  constructor(el: HTMLElement, entryOf: (source: T) => Entry | undefined) {
    this.#el = el;
    this.#entryOf = entryOf;
  }

  draw(sources: readonly T[]): void {
    const rows = new Map(sources.map((source) => [source.id, this.#rowOf(source)]));
    for (const [id, { el }] of this.#rows) if (!rows.has(id)) el.remove();
    this.#rows = rows;

    let next = this.#el.firstChild;
    for (const { el } of rows.values()) {
      if (el === next) next = el.nextSibling;
      else this.#el.insertBefore(el, next);
    }
  }

  #rowOf(source: T): Row<T> {
    const known = this.#rows.get(source.id);
    if (known?.source === source) return known;
    const el = known?.el ?? createDiv("delta-bridge-entry");
    const entry = this.#entryOf(source);
    if (entry) drawEntry(el, entry);
    else el.empty();
    return { source, el };
  }
}
