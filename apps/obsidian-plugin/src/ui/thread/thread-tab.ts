import type { ThreadView } from "@delta-bridge/delta-cli";
import { explain, type Problem } from "@delta-bridge/session";
import { ItemView, type ViewStateResult, type WorkspaceLeaf } from "obsidian";
import type { Chat } from "../../chats/chat.ts";
import { type Follows, type Place, placeSchema } from "../../chats/follows.ts";
import type { Panels } from "../../chats/panels.ts";
import { type ActionId, actionsFor } from "../../wording/actions.ts";
import { connectedOf, problemOf } from "../../wording/status.ts";
import { activityOf } from "../../wording/thread.ts";
import { createPage, type Header } from "./page.ts";
import { showThread, THREAD_VIEW } from "./tabs.ts";

interface ThreadTabOptions {
  panels: Panels;
  follows: Follows;
  run: (id: ActionId, chat: Chat) => void;
}

interface Watching {
  chat: Chat;
  view?: ThreadView;
  problem?: Problem | null;
  stop?: () => void;
}

/** A thread to read: a followed one, or else that of the current chat. Watched only while open. */
export class ThreadTab extends ItemView {
  // Not a # field, since Obsidian may ask for the title before this class's fields exist.
  private place: Place | undefined;
  readonly #options: ThreadTabOptions;
  #page: ReturnType<typeof createPage> | undefined;
  #followed: ReturnType<Follows["hold"]> | undefined;
  #watching: Watching | undefined;

  constructor(leaf: WorkspaceLeaf, options: ThreadTabOptions) {
    super(leaf);
    this.#options = options;
  }

  get chat(): Chat | undefined {
    return this.#followed?.chat ?? this.#options.panels.current;
  }

  override getViewType(): string {
    return THREAD_VIEW;
  }

  override getIcon(): string {
    return "messages-square";
  }

  override getDisplayText(): string {
    return this.place?.title ?? "Delta thread";
  }

  override getState(): Record<string, unknown> {
    return { ...this.place };
  }

  override async setState(state: unknown, result: ViewStateResult): Promise<void> {
    this.place = placeSchema.safeParse(state).data;
    this.#follow(this.place);
    await super.setState(state, result);
  }

  override onOpen(): Promise<void> {
    this.#page = createPage(this.contentEl, {
      run: (id) => this.#run(id),
      follow: (place) => void showThread(this.app.workspace, place),
    });
    this.refresh();
    return Promise.resolve();
  }

  override onClose(): Promise<void> {
    this.#page = undefined;
    this.#follow(undefined);
    return Promise.resolve();
  }

  /** Catches up with which chat is current, and with its state. */
  refresh(): void {
    const { chat } = this;
    if (this.#followed && chat?.state?.kind === "unshared") {
      this.leaf.detach();
      return;
    }
    const wanted = this.#page && connectedOf(chat?.state) ? chat : undefined;
    if (wanted !== this.#watching?.chat) {
      this.#watching?.stop?.();
      this.#watching = wanted && { chat: wanted };
      this.#page?.drawThread(undefined);
      if (this.#watching) void this.#watch(this.#watching);
    }
    this.#page?.drawHeader(this.#header());
  }

  #follow(place: Place | undefined): void {
    this.#followed?.release();
    this.#followed = place && this.#options.follows.hold(place);
    this.refresh();
  }

  async #watch(watching: Watching): Promise<void> {
    const session = await watching.chat.session;
    if (watching !== this.#watching) return;
    try {
      watching.stop = session.watch((view, problem) => {
        Object.assign(watching, { view, problem });
        this.#page?.drawThread(view);
        this.refresh();
      });
    } catch (error) {
      watching.problem = explain(error);
      this.refresh();
    }
  }

  #run(id: ActionId): void {
    const { chat, place } = this;
    // A followed thread whose session never opened has none to retry with.
    if (place && chat?.state?.kind === "unavailable") this.#follow(place);
    else if (chat) this.#options.run(id, chat);
  }

  #header(): Header {
    const { agent, state } = this.chat ?? {};
    const { view } = this.#watching ?? {};
    const problem = this.#watching?.problem ?? problemOf(state);
    const title = agent?.title ?? "Delta thread";
    if (!this.place && !connectedOf(state)) {
      const activity = "Share the current chat, or join a thread, to see it here.";
      return { title, activity, problem, buttons: [] };
    }
    const isRunning = !problem && view?.live && view.turn.state === "running";
    const wanted: ActionId[] = ["post", "leave", ...(isRunning ? (["stop-turn"] as const) : [])];
    const buttons = actionsFor(state).filter((id) => wanted.includes(id));
    return {
      title,
      activity: problem ? "Not up to date" : view?.live ? activityOf(view) : "Connecting…",
      problem,
      buttons: problem ? ["retry", ...buttons] : buttons,
    };
  }
}
