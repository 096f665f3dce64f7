import type { Child, Comment } from "@delta-bridge/delta-cli";
import { inertText, textOf } from "@delta-bridge/session/render";
import { createMarkdown } from "../markdown/index.ts";
import type { InThread } from "../services.ts";
import { avatar, button, icon } from "../ui/dom.ts";
import { Keyed, type Part } from "../ui/keyed.ts";
import { shortName } from "../ui/words.ts";
import { createAside } from "./aside.ts";
import { commentKey, type Row } from "./rows.ts";
import { commentEntry, timeOf } from "./text.ts";

export interface RowOptions extends InThread {
  /** Which folds the reader has opened or closed. */
  folds: Map<string, boolean>;
  jumpTo: (key: string) => void;
  createChild: (el: HTMLElement) => Part<Child>;
}

function drawComment(el: HTMLElement, comment: Comment): void {
  const { name, about, quote, body } = commentEntry(comment);
  el.toggleClass("mod-reply", comment.id !== comment.chain);
  const labelEl = el.createDiv("delta-bridge-label");
  avatar(labelEl, name);
  labelEl.createEl("strong", { text: name });
  labelEl.createSpan({ cls: "delta-bridge-name", text: about });
  if (quote) el.createDiv({ cls: "delta-bridge-quote", text: quote });
  el.createDiv({ cls: "delta-bridge-text", text: body });
}

/** For the rows that are small enough to draw afresh when they change. */
function drawWhole(el: HTMLElement, row: Row, { jumpTo }: RowOptions): void {
  el.empty();
  if (row.type === "author") {
    const name = shortName(row.name);
    if (row.isAgent) icon(el, "bot").addClass("delta-bridge-avatar");
    else avatar(el, name);
    el.createEl("strong", { cls: "delta-bridge-name", text: name });
    el.createEl("time", { text: timeOf(row.at) });
  } else if (row.type === "comment") {
    drawComment(el, row.comment);
  } else if (row.type === "pointer") {
    const text = `${shortName(row.comment.author?.name)} commented further up`;
    icon(
      button(el, text, () => jumpTo(commentKey(row.comment)), "mod-plain"),
      "arrow-up",
    );
  } else {
    el.setText("New since you left");
  }
}

function createRow(el: HTMLElement, { type }: Row, options: RowOptions): Part<Row> {
  el.addClass("delta-bridge-row", `mod-${type}`);
  if (type === "child") {
    const part = options.createChild(el);
    return { ...part, update: (row) => row.type === type && part.update(row.child) };
  }
  if (type === "aside") {
    const draw = createAside(el, options.folds);
    return { update: (row) => row.type === type && draw(row.item) };
  }
  if (type !== "message") return { update: (row) => drawWhole(el, row, options) };
  const drawProse = createMarkdown(el, options);
  return {
    update(row) {
      if (row.type !== type) return;
      el.toggleClass("is-streaming", row.isStreaming);
      // What a person typed is shown as they typed it.
      if (row.item.kind === "user_message") el.setText(inertText(textOf(row.item)).trimEnd());
      else drawProse(textOf(row.item).trimEnd());
    },
  };
}

/** A list of rows. All that comes from the thread is inserted as text. */
export const createRows = (el: HTMLElement, options: RowOptions): Keyed<Row> =>
  new Keyed<Row>(el, (rowEl, row) => createRow(rowEl, row, options));
