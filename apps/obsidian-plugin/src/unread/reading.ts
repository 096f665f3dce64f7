import type { ThreadView } from "@delta-bridge/delta-cli";
import type { UnreadItem } from "@delta-bridge/session";
import type { InThread } from "../services.ts";
import type { Scroller } from "../thread/scroller.ts";

interface ReadingOptions extends InThread {
  scroller: Scroller;
  /** Draws the thread again, after the divider has moved. */
  redraw: () => void;
}

const rowKeyOf = ({ id, kind }: UnreadItem) =>
  `${kind === "comment" ? "comment" : "message"}:${id}`;

/**
 * Scrolls a returning reader to the first unread item, and marks items read once they are visible.
 */
export function createReading(el: HTMLElement, { services, scroller, redraw }: ReadingOptions) {
  const { unread } = services;
  const { tracker } = unread;
  let view: ThreadView | undefined;
  let wasAway = true;
  let isNoting = false;
  let dividerAfter: string | undefined;
  /**
   * New comments are highlighted one by one. They sit beside what they refer to, so the divider
   * cannot mark them.
   */
  const newComments = new Set<string>();

  function placeDivider(shown: ThreadView, items: readonly UnreadItem[]) {
    const first = items.find(({ kind }) => kind !== "comment");
    const all = first ? shown.items() : [];
    dividerAfter = all[all.findIndex(({ id }) => id === first?.id) - 1]?.id;
    redraw();
  }

  function read(shown: ThreadView, threadId: string) {
    const items = tracker.unreadIn(shown);
    if (!items) return;
    const [first] = items;
    if (wasAway && first) {
      placeDivider(shown, items);
      if (scroller.isAtEnd) scroller.jumpTo(rowKeyOf(first));
    }
    wasAway = false;

    for (const item of items) if (item.kind === "comment") newComments.add(rowKeyOf(item));
    for (const key of newComments) scroller.elementOf(key)?.addClass("delta-bridge-new");
    if (!first) return;
    const inView = new Set(scroller.rowsInView.map(({ key }) => key));
    // A reader at the end has passed every message. A comment can be anywhere, so it must be in
    // view.
    const seen = items.filter(
      (item) => (item.kind !== "comment" && scroller.isAtEnd) || inView.has(rowKeyOf(item)),
    );
    if (seen.length > 0)
      tracker.markRead(
        threadId,
        seen.map(({ id }) => id),
      );
  }

  /** `isNoting` prevents recursion: scrolling and marking items read both call this again. */
  function note() {
    if (!scroller.isShown || el.doc.hidden || !el.doc.hasFocus()) wasAway = true;
    else if (view?.live && view.threadId && !isNoting) {
      isNoting = true;
      try {
        read(view, view.threadId);
      } finally {
        isNoting = false;
      }
    }
  }

  // The read marks may load after the thread. Wait a microtask, since the tracker may report an
  // item before it is drawn.
  const stopListening = unread.onChange(() => queueMicrotask(note));
  const { win } = el;
  win.addEventListener("focus", note);

  return {
    /** The id of the item that the divider follows. */
    dividerAfter: () => dividerAfter,

    /** Call it after each change of the thread, or of which rows are visible. */
    note(shown: ThreadView | undefined): void {
      view = shown;
      note();
    },

    close(): void {
      view = undefined;
      stopListening();
      win.removeEventListener("focus", note);
    },
  };
}
