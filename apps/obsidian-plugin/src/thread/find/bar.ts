import { iconButton } from "../../ui/dom.ts";
import type { Row } from "../rows.ts";
import type { Scroller } from "../scroller.ts";
import { Matches, patternOf } from "./matches.ts";
import { createHighlight, rangesIn, scrollTo, unfoldTo } from "./ranges.ts";
import { countOf, excerptOf } from "./text.ts";

const MAX_QUERY_LENGTH = 200;

/** Searches all of a thread's rows, and colours the matches in those that are drawn. */
export function createFindBar(el: HTMLElement, scroller: Scroller, rows: readonly Row[]) {
  const barEl = el.createDiv("delta-bridge-label");
  const inputEl = barEl.createEl("input", {
    type: "text",
    placeholder: "Find in thread",
    attr: { "aria-label": "Words to find", maxlength: MAX_QUERY_LENGTH, spellcheck: false },
  });
  const countEl = barEl.createSpan({ cls: "delta-bridge-hint", attr: { role: "status" } });
  iconButton(barEl, "arrow-up", "Previous match", () => step(-1));
  iconButton(barEl, "arrow-down", "Next match", () => step(1));
  iconButton(barEl, "x", "Close search", dismiss);
  const excerptEl = el.createDiv("delta-bridge-hint");
  const colourAll = createHighlight(el, "delta-bridge-match", 0);
  const colourCurrent = createHighlight(el, "delta-bridge-current-match", 1);
  const redraws = new MutationObserver(colour);
  let matches: Matches | undefined;
  /** The matches in each row that is drawn. */
  let found = new WeakMap<Node, StaticRange[]>();
  el.addClass("delta-bridge-find");
  el.role = "search";
  el.hidden = true;

  function currentRange(): StaticRange | undefined {
    const { row, nth = 0 } = matches?.current ?? {};
    const rowEl = row && scroller.elementOf(row.key);
    return matches && rowEl && rangesIn(rowEl, matches.pattern)[nth];
  }

  /** Reads again only the rows that are new, or that `redrawn` says have changed. */
  function colour(redrawn: MutationRecord[] = []) {
    const pattern = matches?.pattern;
    for (const { target } of redrawn) {
      for (let node: Node | null = target; node; node = node.parentNode) found.delete(node);
    }
    const ranges = Array.from(scroller.el.children).flatMap((rowEl) => {
      const inRow = found.get(rowEl) ?? (pattern ? rangesIn(rowEl, pattern) : []);
      found.set(rowEl, inRow);
      return inRow;
    });
    const current = currentRange();
    colourAll(ranges);
    colourCurrent(current ? [current] : []);
  }

  function showCount() {
    const text = matches ? countOf(matches) : "";
    if (countEl.textContent !== text) countEl.setText(text);
  }

  async function showCurrent() {
    const shown = matches;
    const current = shown?.current;
    showCount();
    if (current) {
      const { key } = current.row;
      if (!scroller.elementOf(key)) scroller.jumpTo(key);
      await unfoldTo(scroller.elementOf(key) ?? el, shown.pattern, current.nth);
      if (shown !== matches || matches.current?.number !== current.number) return;
    }
    const range = currentRange();
    excerptEl.setText(shown && !range ? excerptOf(shown) : "");
    if (range) scroller.move(() => scrollTo(range, scroller.el));
    else if (current) scroller.jumpTo(current.row.key);
    colour();
  }

  function search() {
    const pattern = el.hidden ? undefined : patternOf(inputEl.value);
    // While a word is being typed, the search stays with the row that it has found.
    const key = matches?.current?.row.key;
    const at = rows.findIndex((row) => row.key === key);
    matches = pattern && new Matches(pattern, rows, at === -1 ? scroller.firstInView : at);
    found = new WeakMap();
    if (!matches) redraws.disconnect();
    else redraws.observe(scroller.el, { subtree: true, childList: true, characterData: true });
    void showCurrent();
  }

  function step(by: 1 | -1) {
    matches?.step(by);
    void showCurrent();
  }

  function close() {
    el.hidden = true;
    search();
  }

  /** Says whether there was a search to close. */
  function dismiss(): boolean {
    if (el.hidden) return false;
    close();
    scroller.focus();
    return true;
  }

  inputEl.addEventListener("input", search);
  inputEl.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) step(event.shiftKey ? -1 : 1);
  });

  return {
    ...{ step, dismiss, close },

    /** Starts with the words that are selected in the conversation, or else with the last search. */
    open(): void {
      const selection = el.win.getSelection();
      const selected = scroller.el.contains(selection?.anchorNode ?? null) && selection?.toString();
      const isNew = Boolean(el.hidden || selected);
      if (selected) inputEl.value = selected.replace(/\s+/g, " ").slice(0, MAX_QUERY_LENGTH);
      el.hidden = false;
      inputEl.focus();
      inputEl.select();
      if (isNew) search();
    },

    /** Call after the rows have changed, all but the first `kept`. */
    update(kept: number): void {
      matches?.update(rows, kept);
      showCount();
    },
  };
}

export type FindBar = ReturnType<typeof createFindBar>;
