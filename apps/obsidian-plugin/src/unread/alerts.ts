import type { UnreadThread } from "@delta-bridge/session";
import { Notice } from "obsidian";
import { button } from "../ui/dom.ts";
import { announcementOf } from "./text.ts";
import type { Unread } from "./unread.ts";

/**
 * How long to wait before announcing. Comments come in bursts, and a visible panel may mark them
 * read meanwhile.
 */
const SETTLE_MS = 1000;
/** Short, because the notice may cover the top of a chat. The status bar still shows the count. */
const SHOWN_MS = 8000;

/**
 * An agent's answer counts as unread but is not announced, since its owner's prompt already was.
 */
const isNews = ({ unread }: UnreadThread) =>
  unread.some(({ kind, isAnnounced }) => !isAnnounced && kind !== "agent");

/**
 * Announces each burst of new items once: in a notice and, while Obsidian is in the background, a
 * system notification. Both are replaced by the next burst, and removed once their thread is read.
 */
export function createAlerts(unread: Unread, show: (threadId: string) => void): void {
  let timer: number | undefined;
  let shown: { threadId: string; notice: Notice; notification?: Notification } | undefined;

  function withdraw() {
    shown?.notice.hide();
    shown?.notification?.close();
    shown = undefined;
  }

  function announce() {
    timer = undefined;
    const threads = unread.threads.filter(isNews);
    const [thread] = threads;
    if (!thread) return;
    withdraw();
    const { heading, where, quote } = announcementOf(threads);
    const open = () => show(thread.id);
    const message = createFragment((fragment) => {
      const el = fragment.createDiv("delta-bridge-news");
      el.createEl("strong", { text: heading });
      el.createDiv({ cls: "delta-bridge-news-where", text: where });
      if (quote) el.createDiv({ cls: "delta-bridge-news-quote", text: quote });
      // A click elsewhere only dismisses it, as with any notice.
      button(el, "Show", open);
    });
    shown = { threadId: thread.id, notice: new Notice(message, SHOWN_MS) };
    if (!activeWindow.document.hasFocus()) {
      // No message text: the OS stores notifications, shows them on the lock screen, and may parse
      // their body as markup.
      const body = "Click to read it in Obsidian.";
      shown.notification = new Notification(heading, { body, silent: true });
      shown.notification.addEventListener("click", () => {
        window.focus();
        open();
      });
    }
    unread.tracker.markAnnounced();
  }

  unread.onChange(() => {
    const { threads } = unread;
    if (!threads.some(({ id }) => id === shown?.threadId)) withdraw();
    if (threads.some(isNews)) timer ??= window.setTimeout(announce, SETTLE_MS);
  });
}
