import { type DeviceThread, explain, readThread, type Session } from "@delta-bridge/session";
import { ButtonComponent } from "obsidian";
import type { Services } from "../services.ts";
import { aboutEnding, endSharing } from "../share/ending.ts";
import { showThread } from "../thread/tabs.ts";
import { ChatDialog } from "../ui/chat-dialog.ts";
import { copyLink } from "../ui/clipboard.ts";
import { describeProblem, reported } from "../ui/problem.ts";
import { readMarks, unreadCount } from "../unread/read-marks.ts";
import {
  listedTitle,
  summaryOf,
  THREAD_ACTIONS,
  threadActions,
  type ThreadAction,
} from "./text.ts";
import { chatOf, myThreads, withSession } from "./threads.ts";

const EMPTY = "Threads that you share, join or follow in this vault appear here.";

/** Every thread of this vault on this computer, whether or not its chat is open. */
export class ThreadsDialog extends ChatDialog {
  readonly #services: Services;
  readonly #closed = new AbortController();
  readonly #unread = new Map<string, Promise<string>>();
  /** Each count costs a process, so they are fetched one after another. */
  #lastCount: Promise<unknown> = Promise.resolve();

  constructor(services: Services) {
    super(services.plugin.app, undefined);
    this.#services = services;
  }

  override onOpen(): void {
    this.page("My threads");
    void this.#draw();
  }

  override onClose(): void {
    this.#closed.abort();
  }

  async #draw(): Promise<void> {
    const threads = await myThreads(this.#services).catch(explain);
    if (this.#closed.signal.aborted) return;
    const { bodyEl, buttonsEl } = this.page("My threads");
    if (!Array.isArray(threads)) bodyEl.append(describeProblem(threads));
    else if (threads.length === 0) bodyEl.createDiv({ cls: "delta-bridge-lead", text: EMPTY });
    else for (const listed of threads) this.#drawRow(bodyEl, listed);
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
    const { thread, status } = listed;
    if (!thread?.url || status === "ended") return;
    void this.#countUnread(thread.id, thread.url).then((text) => unreadEl.setText(text));
  }

  #countUnread(threadId: string, url: string): Promise<string> {
    const options = { delta: this.#services.device.delta, signal: this.#closed.signal };
    const count = async () => {
      options.signal.throwIfAborted();
      const view = await readThread(url, options);
      const unread = unreadCount(view, readMarks(this.app).lastSeen(threadId));
      return unread > 0 ? `${unread.toLocaleString("en")} unread` : "";
    };
    const counted =
      this.#unread.get(threadId) ?? this.#lastCount.then(count).catch(() => "Not reachable");
    this.#unread.set(threadId, counted);
    this.#lastCount = Promise.all([this.#lastCount, counted]);
    return counted;
  }

  async #perform(action: ThreadAction, listed: DeviceThread): Promise<void> {
    const services = this.#services;
    const { thread } = listed;
    if (!thread) return;
    const reference = thread.url ?? thread.id;
    if (action === "open") {
      const chat = chatOf(services, listed);
      const isCurrent = chat !== undefined && chat === services.panels.current;
      const place = { threadId: thread.id, reference, title: listedTitle(listed) };
      this.close();
      return showThread(this.app.workspace, isCurrent ? undefined : place);
    }
    if (action === "copy-link") return copyLink(reference);
    const question = { ...aboutEnding(thread), subject: listedTitle(listed) };
    if (action !== "pause" && !(await services.dialogs.ask(question))) return;
    const work = action === "pause" ? (session: Session) => session.pause() : endSharing;
    await withSession(services, listed, work).finally(() => this.#draw());
  }
}
