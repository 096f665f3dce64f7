import { ItemView, type ViewStateResult, type WorkspaceLeaf } from "obsidian";
import * as z from "zod/mini";
import type { OpenChat } from "../chats/chat.ts";
import { placeSchema, type Follows, type Place } from "../chats/follows.ts";
import { connectedOf } from "../chats/state.ts";
import type { CommandId } from "../commands/list.ts";
import type { Services } from "../services.ts";
import { createEmptyPage } from "./empty-page.ts";
import { createKeys } from "./keys.ts";
import { createPage, type Page } from "./page.ts";
import { THREAD_VIEW } from "./tabs.ts";

const ephemeralSchema = z.object({ focus: z.optional(z.boolean()), id: z.optional(z.string()) });

/** A thread to read: a followed one, or else that of the current chat. Watched only while open. */
export class ThreadTab extends ItemView {
  // Not a # field, since Obsidian may ask for the title before this class's fields exist.
  private place: Place | undefined;
  readonly #services: Services;
  #isOpen = false;
  /** The item or comment to scroll to, once there is a thread. */
  #wanted: string | undefined;
  #followed: ReturnType<Follows["hold"]> | undefined;
  #shown: { page: Page; subject: unknown[] } | undefined;

  constructor(leaf: WorkspaceLeaf, services: Services) {
    super(leaf);
    this.#services = services;
    this.scope = createKeys(this.app.scope, () => this.#shown?.page);
  }

  get chat(): OpenChat | undefined {
    return this.#followed?.chat ?? this.#services.panels.current;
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

  override setEphemeralState(state: unknown): void {
    super.setEphemeralState(state);
    const { focus, id } = ephemeralSchema.safeParse(state).data ?? {};
    if (focus && !this.#hasFocus()) this.#shown?.page.focus();
    if (id === undefined) return;
    this.#wanted = id;
    this.refresh();
  }

  override onOpen(): Promise<void> {
    this.#isOpen = true;
    this.contentEl.addClass("delta-bridge-thread");
    // Views are not closed when Obsidian goes, and an open subagent has a process of its own.
    const end = () => {
      this.#isOpen = false;
      this.#clear();
    };
    this.registerEvent(this.app.workspace.on("quit", end));
    this.registerDomEvent(window, "pagehide", end);
    this.refresh();
    return Promise.resolve();
  }

  override onClose(): Promise<void> {
    this.#isOpen = false;
    this.#clear();
    this.#follow(undefined);
    return Promise.resolve();
  }

  /** Catches up with which chat is current, and with its state. */
  refresh(): void {
    if (!this.#isOpen) return;
    if (this.#followed?.chat.state?.kind === "unshared") {
      this.leaf.detach();
      return;
    }
    const threadId = connectedOf(this.chat?.state)?.thread.id;
    const chat = threadId === undefined ? undefined : this.chat;
    // A page observes its size through its window, so a pop-out needs another page.
    const subject = [chat, threadId, this.contentEl.win];
    const hadFocus = this.#hasFocus();
    if (this.#shown?.subject.some((part, index) => part !== subject[index])) this.#clear();
    this.#shown ??= { subject, page: this.#createPage(chat) };
    this.#shown.page.refresh();
    if (hadFocus && !this.#hasFocus()) this.#shown.page.focus();
    if (!chat || this.#wanted === undefined) return;
    this.#shown.page.reveal?.(this.#wanted);
    this.#wanted = undefined;
  }

  openFind(): void {
    this.#shown?.page.find?.open();
  }

  #hasFocus(): boolean {
    return this.contentEl.contains(this.contentEl.doc.activeElement);
  }

  #createPage(chat: OpenChat | undefined): Page {
    if (chat) return createPage(this.contentEl, this.#services, chat);
    const about = () => ({ state: this.chat?.state, isFollowed: this.place !== undefined });
    return createEmptyPage(this.contentEl, about, (id) => this.#run(id));
  }

  #clear(): void {
    this.#shown?.page.close();
    this.#shown = undefined;
    this.contentEl.empty();
  }

  #follow(place: Place | undefined): void {
    this.#followed?.release();
    this.#followed = place && this.#services.follows.hold(place);
    this.refresh();
  }

  #run(id: CommandId): void {
    // A followed thread whose session never opened has no session to retry.
    if (this.place && id === "retry") this.#follow(this.place);
    else void this.#services.commands.run(id, "click", this.chat);
  }
}
