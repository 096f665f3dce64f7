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

/** Takes a returning reader to what is new, and marks that as read once it has been on show. */
export function createReading(el: HTMLElement, { services, scroller, redraw }: ReadingOptions) {
  const { unread } = services;
  const { tracker } = unread;
  let view: ThreadView | undefined;
  let wasAway = true;
  let isNoting = false;
  let dividerAfter: string | undefined;
  /** Comments stand beside what they are about, where no divider can set them apart. */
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
    // Whoever is at the end has passed every message, but not every comment.
    const seen = items.filter(
      (item) => (item.kind !== "comment" && scroller.isAtEnd) || inView.has(rowKeyOf(item)),
    );
    if (seen.length > 0)
      tracker.markRead(
        threadId,
        seen.map(({ id }) => id),
      );
  }

  /** Scrolling and marking both lead back here, which `isNoting` stops. */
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

  // The marks may load after the thread. The tracker may also hear of an item before it is drawn.
  const stopListening = unread.onChange(() => queueMicrotask(note));
  const { win } = el;
  win.addEventListener("focus", note);

  return {
    /** The id of the item that the divider follows. */
    dividerAfter: () => dividerAfter,

    /** Call after each change of the thread, and of what is on show. */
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
