import type { Capabilities, Confinement, Panel } from "@delta-bridge/bojubot-adapter";
import {
  type Agent,
  type FreshStart,
  type Joined,
  type Session,
  SessionError,
} from "@delta-bridge/session";
import { OpenChat, type ChatOptions, type CloseOptions } from "./chat.ts";
import { BUSY, NO_FRESH_CHAT, NO_PANEL } from "./text.ts";

export interface PanelsOptions extends ChatOptions {
  /** BojuBot's views that exist now. */
  views(): object[];
  attach(view: object): Panel | undefined;
}

interface Attached {
  panel: Panel;
  /** The visible chat, and any that the panel has switched away from while their turn runs on. */
  chats: Map<Agent, OpenChat>;
  /** Set only while a join is replacing the panel's chat. */
  arriving?: Promise<Joined> | undefined;
}

/** Keeps a session open for the chat in each of BojuBot's panels, as panels and chats come and go. */
export class Panels {
  readonly #options: PanelsOptions;
  readonly #attached = new Map<object, Attached>();
  /** Every chat that has not finished closing, so that quitting can wait for it. */
  readonly #unfinished = new Set<OpenChat>();
  readonly #joins = new Set<Promise<Joined>>();
  #lastUsed: Attached | undefined;
  #closed = false;

  constructor(options: PanelsOptions) {
    this.#options = options;
  }

  /** The chat in the panel that was used last. */
  get current(): OpenChat | undefined {
    return this.#lastUsed?.chats.get(this.#lastUsed.panel.chat);
  }

  get chats(): OpenChat[] {
    return [...this.#attached.values()].flatMap(({ chats }) => [...chats.values()]);
  }

  /** What the BojuBot in the panel that was used last can do. */
  get capabilities(): Capabilities | undefined {
    return this.#lastUsed?.panel.capabilities;
  }

  /**
   * How well that BojuBot can stop a chat in this directory from reaching the rest of the vault.
   */
  confinementIn(directory: string): Confinement | undefined {
    return this.#lastUsed?.panel.confinementIn(directory);
  }

  /** Replaces the current panel's chat, which must be idle, with one that has none of the vault's context. */
  async startChat(fresh: FreshStart): Promise<OpenChat> {
    const attached = this.#lastUsed;
    if (!attached) throw new SessionError(NO_PANEL);
    if (!attached.panel.chat.startAfresh) throw new SessionError(NO_FRESH_CHAT);
    const chat = attached.chats.get(await attached.panel.chat.startAfresh(fresh));
    if (!chat) throw new SessionError(NO_PANEL);
    return chat;
  }

  /** Makes a chat the current one: in the panel that has it, or else in the one that was used last. */
  async show(chatId: string): ReturnType<Panel["openChat"]> {
    const attached =
      [...this.#attached.values()].find(({ panel }) => panel.chat.chatId === chatId) ??
      this.#lastUsed;
    const outcome = (await attached?.panel.openChat(chatId)) ?? "missing";
    if (outcome === "opened") this.#lastUsed = attached;
    this.rescan();
    return outcome;
  }

  /** Attaches to new panels and lets go of closed ones. `active` is the view that gained focus. */
  rescan(active?: object): void {
    if (this.#closed) return;
    const views = this.#options.views();
    for (const [view, attached] of this.#attached) {
      if (!views.includes(view)) this.#detach(view, attached);
    }
    for (const view of views) if (!this.#attached.has(view)) this.#attach(view);
    const [first] = this.#attached.values();
    this.#lastUsed = (active && this.#attached.get(active)) ?? this.#lastUsed ?? first;
    this.#options.onChange();
  }

  /**
   * Runs a join in the current panel, which must be idle. The fresh chat adopts the session that
   * the join resolves to. Until the join starts that chat, the panel is followed as usual.
   */
  async join(start: (agent: Agent) => Promise<Joined>): Promise<Joined> {
    const attached = this.#lastUsed;
    if (!attached) throw new SessionError(NO_PANEL);
    if (this.current?.busy) throw new SessionError(BUSY);
    const { panel } = attached;
    // Read `panel.chat` at the time of the call: a panel that has just opened loads its chat late.
    const startAfresh: Agent["startAfresh"] = async (fresh) => {
      if (!panel.chat.startAfresh) throw new SessionError(NO_PANEL);
      attached.arriving = joining;
      try {
        return await panel.chat.startAfresh(fresh);
      } finally {
        attached.arriving = undefined;
      }
    };
    const { chat } = panel;
    const joining = start({
      name: chat.name,
      ...(chat.holdPrompts && { holdPrompts: chat.holdPrompts.bind(chat) }),
      ...(chat.startAfresh && { startAfresh }),
    });
    this.#joins.add(joining);
    return joining.finally(() => this.#joins.delete(joining));
  }

  /** Closes every session, for good. */
  async close(options?: CloseOptions): Promise<void> {
    this.#closed = true;
    const closing = [...this.#unfinished].map((chat) => this.#closeChat(chat, options));
    for (const [view, attached] of this.#attached) this.#detach(view, attached);
    await Promise.allSettled([...closing, ...this.#joins]);
  }

  #attach(view: object): void {
    const panel = this.#options.attach(view);
    if (!panel) return;
    const attached = { panel, chats: new Map<Agent, OpenChat>() };
    this.#attached.set(view, attached);
    this.#follow(attached);
    panel.onChatChange(() => this.#follow(attached));
  }

  /** Opens a session for the panel's chat, and closes its other chats once they are idle. */
  #follow({ panel, chats, arriving }: Attached): void {
    if (!chats.has(panel.chat)) {
      const open = (agent: Agent) =>
        arriving ? this.#adopt(agent, arriving) : this.#options.open(agent);
      const chat = new OpenChat(panel.chat, { ...this.#options, open });
      chats.set(panel.chat, chat);
      this.#unfinished.add(chat);
    }
    for (const [agent, chat] of chats) {
      // BojuBot lets a turn run on after a switch of chats, and that turn must still be recorded.
      chat.whenIdle(() => {
        if (agent === panel.chat) return;
        chats.delete(agent);
        void this.#closeChat(chat);
      });
    }
    this.#options.onChange();
  }

  /** Uses the join's session if the join created this chat, and otherwise opens a new one. */
  async #adopt(agent: Agent, arriving: Promise<Joined>): Promise<Session> {
    const joined = await arriving.catch(() => undefined);
    return joined?.agent === agent ? joined.session : this.#options.open(agent);
  }

  #detach(view: object, attached: Attached): void {
    this.#attached.delete(view);
    if (this.#lastUsed === attached) this.#lastUsed = undefined;
    for (const chat of attached.chats.values()) void this.#closeChat(chat);
    attached.panel.detach();
  }

  async #closeChat(chat: OpenChat, options?: CloseOptions): Promise<void> {
    await chat.close(options);
    this.#unfinished.delete(chat);
  }
}
