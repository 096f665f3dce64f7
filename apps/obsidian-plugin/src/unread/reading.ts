import type { ThreadView } from "@delta-bridge/delta-cli";
import type { InThread } from "../services.ts";
import { DIVIDER } from "../thread/rows.ts";
import type { Scroller } from "../thread/scroller.ts";
import { readMarks } from "./read-marks.ts";

interface ReadingOptions extends InThread {
  scroller: Scroller;
  /** Draws the thread again, after the divider has moved. */
  redraw: () => void;
}

/** Puts the divider where a returning reader left off, and moves their mark as they read. */
export function createReading(el: HTMLElement, { services, scroller, redraw }: ReadingOptions) {
  const marks = readMarks(services.plugin.app);
  let wasAway = true;
  let dividerAfter: string | undefined;

  return {
    /** The id of the item that the divider follows. */
    dividerAfter: () => dividerAfter,

    /** Call after each change of the thread, and of what is on show. */
    note(view: ThreadView | undefined): void {
      if (!scroller.isShown || el.doc.hidden) wasAway = true;
      else if (view?.live && view.threadId) {
        const seen = marks.lastSeen(view.threadId);
        const last = view.items().at(-1)?.id;
        if (wasAway) {
          wasAway = false;
          dividerAfter = seen === last ? undefined : seen;
          redraw();
          if (scroller.isAtEnd) scroller.jumpTo(DIVIDER);
        }
        if (last && last !== seen && scroller.isAtEnd) marks.markSeen(view.threadId, last);
      }
    },

    close(): void {
      wasAway = true;
    },
  };
}
