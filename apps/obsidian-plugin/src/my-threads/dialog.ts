import { type DeviceThread, explain, referenceOf, type Session } from "@delta-bridge/session";
import { ButtonComponent } from "obsidian";
import type { Services } from "../services.ts";
import { aboutEnding, endSharing } from "../share/ending.ts";
import { ChatDialog } from "../ui/chat-dialog.ts";
import { copyLink } from "../ui/clipboard.ts";
import { describeProblem, reported } from "../ui/problem.ts";
import { listedNews } from "../unread/text.ts";
import { openThread } from "./open.ts";
import {
  listedTitle,
  summaryOf,
  THREAD_ACTIONS,
  threadActions,
  type ThreadAction,
} from "./text.ts";
import { chatShowing, myThreads, withSession } from "./threads.ts";

const EMPTY = "Threads that you share, join or follow in this vault appear here.";

/** Every thread of this vault on this computer, whether or not its chat is open. */
export class ThreadsDialog extends ChatDialog {
  readonly #services: Services;
  readonly #closed = new AbortController();
  /** The element that shows each listed thread's unread count, by thread id. */
  readonly #unreadEls = new Map<string, HTMLElement>();
  #stopListening: (() => void) | undefined;

  constructor(services: Services) {
    super(services.plugin.app, undefined);
    this.#services = services;
  }

  override onOpen(): void {
    this.page("My threads");
    const { unread } = this.#services;
    this.#stopListening = unread.onChange(() => this.#drawUnread());
    void this.#draw();
    void unread.tracker.check(this.#closed.signal);
  }

  override onClose(): void {
    this.#closed.abort();
    this.#stopListening?.();
  }

  async #draw(): Promise<void> {
    const threads = await myThreads(this.#services).catch(explain);
    if (this.#closed.signal.aborted) return;
    const { bodyEl, buttonsEl } = this.page("My threads");
    if (!Array.isArray(threads)) bodyEl.append(describeProblem(threads));
    else if (threads.length === 0) bodyEl.createDiv({ cls: "delta-bridge-lead", text: EMPTY });
    else for (const listed of threads) this.#drawRow(bodyEl, listed);
    this.#drawUnread();
    new ButtonComponent(buttonsEl).setButtonText("Done").onClick(() => this.close());
    this.modalEl.tabIndex = -1;
    this.modalEl.focus();
  }

  #drawRow(el: HTMLElement, listed: DeviceThread): void {
    const title = listedTitle(listed);
    const rowEl = el.createDiv({ cls: "delta-bridge-listed", attr: { role: "group" } });
    rowEl.ariaLabel = title;
    const headEl = rowEl.createDiv("delta-bridge-listed-head");
    headEl.createDiv({ cls: "delta-bridge-listed-title", text: title });
    const unreadEl = headEl.createDiv("delta-bridge-unread");
    rowEl.createDiv({ cls: "setting-item-description", text: summaryOf(listed) });
    if (listed.problem) rowEl.append(describeProblem(listed.problem));
    const buttonsEl = rowEl.createDiv("delta-bridge-listed-buttons");
    for (const action of threadActions(listed)) {
      new ButtonComponent(buttonsEl)
        .setButtonText(THREAD_ACTIONS[action])
        .onClick(() => reported(this.#perform(action, listed)));
    }
    if (listed.thread) this.#unreadEls.set(listed.thread.id, unreadEl);
  }

  #drawUnread(): void {
    const { threads } = this.#services.unread.tracker;
    for (const [id, el] of this.#unreadEls) {
      const thread = threads.find((each) => each.id === id);
      el.setText(thread ? listedNews(thread) : "");
    }
  }

  async #perform(action: ThreadAction, listed: DeviceThread): Promise<void> {
    const services = this.#services;
    const { thread } = listed;
    if (!thread) return;
    const reference = referenceOf(thread);
    if (action === "open") {
      const place = { threadId: thread.id, reference, title: listedTitle(listed) };
      this.close();
      return openThread(services, place, chatShowing(listed));
    }
    if (action === "copy-link") return copyLink(reference);
    const question = { ...aboutEnding(thread), subject: listedTitle(listed) };
    if (action !== "pause" && !(await services.dialogs.ask(question))) return;
    const work = action === "pause" ? (session: Session) => session.pause() : endSharing;
    await withSession(services, listed, work).finally(() => this.#draw());
  }
}
