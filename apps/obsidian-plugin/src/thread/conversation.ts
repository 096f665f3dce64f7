import type { Child, Comment, Item } from "@delta-bridge/delta-cli";
import { textOf } from "@delta-bridge/session/render";
import { addActionsOnDemand, createActionBar } from "../answer/action-bar.ts";
import { commentActions, messageActions } from "../answer/actions.ts";
import { createMarkdown } from "../markdown/index.ts";
import type { InThread } from "../services.ts";
import { avatar, button, icon, whenChanged } from "../ui/dom.ts";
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

/** The comment that began each exchange, by its id. Only that one says what the exchange is about. */
type Exchanges = Map<string, Comment>;

function createComment(el: HTMLElement, options: RowOptions, exchanges: Exchanges) {
  let comment: Comment | undefined;
  const drawActions = createActionBar(el, () =>
    comment ? commentActions(comment, exchanges.get(comment.chain)?.target, options) : [],
  );
  const drawHeading = whenChanged(el.createDiv(), drawCommentHeading);
  const drawBody = createMarkdown(el.createDiv("delta-bridge-said"), options);
  return (next: Comment) => {
    comment = next;
    if (next.id === next.chain) exchanges.set(next.id, next);
    el.toggleClass("mod-reply", next.id !== next.chain);
    const entry = commentEntry(next);
    void drawActions();
    drawHeading(entry);
    drawBody(entry.body.trimEnd());
  };
}

function drawCommentHeading(el: HTMLElement, entry: ReturnType<typeof commentEntry>): void {
  const labelEl = el.createDiv("delta-bridge-label");
  avatar(labelEl, entry.name);
  labelEl.createEl("strong", { text: entry.name });
  labelEl.createSpan({ cls: "delta-bridge-name", text: entry.about });
  if (entry.quote) el.createDiv({ cls: "delta-bridge-quote", text: entry.quote });
}

function createMessage(el: HTMLElement, options: RowOptions) {
  let item: Item | undefined;
  addActionsOnDemand(el, () => (item ? messageActions(item, options) : []));
  const draw = createMarkdown(el.createDiv("delta-bridge-said"), options);
  return (next: Item, isStreaming: boolean) => {
    item = next;
    el.toggleClass("is-streaming", isStreaming);
    draw(textOf(next).trimEnd());
  };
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

function createRow(
  el: HTMLElement,
  { type }: Row,
  options: RowOptions,
  exchanges: Exchanges,
): Part<Row> {
  el.addClass("delta-bridge-row", `mod-${type}`);
  if (type === "child") {
    const part = options.createChild(el);
    return { ...part, update: (row) => row.type === type && part.update(row.child) };
  }
  if (type === "aside") {
    const draw = createAside(el, options);
    return { update: (row) => row.type === type && draw(row.item) };
  }
  if (type === "comment") {
    const draw = createComment(el, options, exchanges);
    return { update: (row) => row.type === type && draw(row.comment) };
  }
  if (type === "message") {
    const draw = createMessage(el, options);
    return { update: (row) => row.type === type && draw(row.item, row.isStreaming) };
  }
  return { update: (row) => drawWhole(el, row, options) };
}

/** A list of rows. Nothing that comes from the thread is inserted as HTML. */
export function createRows(el: HTMLElement, options: RowOptions): Keyed<Row> {
  const exchanges: Exchanges = new Map();
  return new Keyed<Row>(el, (rowEl, row) => createRow(rowEl, row, options, exchanges));
}
