import type { Child, Comment, Item, ThreadView } from "@delta-bridge/delta-cli";
import { inertLine, type Problem } from "@delta-bridge/session";
import { ButtonComponent } from "obsidian";
import type { Place } from "../../chats/follows.ts";
import { type ActionId, ACTIONS } from "../../wording/actions.ts";
import { childName, commentEntry, itemEntry } from "../../wording/thread.ts";
import { describeProblem } from "../problem.ts";
import { Entries } from "./entries.ts";

/** How near the end a reader has to be for the page to keep up with new text. */
const NEAR_END_PX = 40;

export interface Header {
  title: string;
  activity: string;
  problem: Problem | null;
  buttons: ActionId[];
}

interface PageOptions {
  run: (id: ActionId) => void;
  follow: (place: Place) => void;
}

/** Draws only what differs from last time: replacing a button under the pointer swallows a click. */
function whenChanged<T>(el: HTMLElement, draw: (el: HTMLElement, value: T) => void) {
  let drawn: string | undefined;
  return (value: T) => {
    const key = JSON.stringify(value);
    if (key === drawn) return;
    drawn = key;
    el.empty();
    draw(el, value);
  };
}

function drawHeader(el: HTMLElement, header: Header, { run }: PageOptions): void {
  const rowEl = el.createDiv("delta-bridge-heading-row");
  const textEl = rowEl.createDiv("delta-bridge-heading");
  textEl.createDiv({ cls: "delta-bridge-thread-title", text: header.title });
  textEl.createDiv({ cls: "delta-bridge-activity", text: header.activity });
  const buttonsEl = rowEl.createDiv("delta-bridge-buttons");
  for (const { id, name } of ACTIONS.filter(({ id }) => header.buttons.includes(id))) {
    new ButtonComponent(buttonsEl).setButtonText(name).onClick(() => run(id));
  }
  if (header.problem) el.append(describeProblem(header.problem));
}

function drawChild(el: HTMLElement, child: Child, { follow }: PageOptions): void {
  const title = childName(child);
  const rowEl = el.createDiv("delta-bridge-child");
  rowEl.createSpan({ cls: "delta-bridge-child-name", text: title });
  rowEl.createSpan({ cls: "delta-bridge-activity", text: inertLine(child.status) });
  const { buttonEl } = new ButtonComponent(rowEl)
    .setButtonText("Follow")
    .onClick(() => follow({ threadId: child.thread_id, reference: child.reference, title }));
  buttonEl.ariaLabel = `Follow ${title}`;
}

/** The content of a thread's tab. All that comes from the thread is inserted as text. */
export function createPage(el: HTMLElement, options: PageOptions) {
  el.addClass("delta-bridge-thread");
  const headerEl = el.createDiv("delta-bridge-thread-header");
  const scrollEl = el.createDiv("delta-bridge-thread-body");
  // Apart from the conversation, so that they never push its newest words out of sight.
  const footerEl = el.createDiv("delta-bridge-thread-body mod-footer");
  const section = (name: string) => {
    const sectionEl = footerEl.createEl("section", { attr: { "aria-label": name } });
    sectionEl.createDiv({ cls: "delta-bridge-section-name", text: name });
    return sectionEl.createDiv("delta-bridge-entries");
  };
  const items = new Entries<Item>(scrollEl.createDiv("delta-bridge-entries"), itemEntry);
  const comments = new Entries<Comment>(section("Comments"), commentEntry);
  const drawChildren = whenChanged<readonly Child[]>(
    section("Subagents and subthreads"),
    (listEl, children) => {
      for (const child of children) drawChild(listEl, child, options);
    },
  );

  return {
    drawHeader: whenChanged<Header>(headerEl, (_, header) => drawHeader(headerEl, header, options)),

    drawThread(view: ThreadView | undefined): void {
      const wasAtEnd =
        scrollEl.scrollHeight - scrollEl.scrollTop - scrollEl.clientHeight < NEAR_END_PX;
      items.draw(view?.items() ?? []);
      comments.draw(view?.comments ?? []);
      drawChildren(view?.children ?? []);
      if (wasAtEnd) scrollEl.scrollTop = scrollEl.scrollHeight;
    },
  };
}
