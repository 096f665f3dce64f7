import { ConfinedChats } from "../confine/confined-chats.ts";
import { Guard, type Confinement } from "../confine/guard.ts";
import { findCoordinator } from "../host/api.ts";
import { DEFAULT_CONFIG_DIR } from "../host/private-paths.ts";
import { Probe, type Capabilities } from "../host/probe.ts";
import { storedSession } from "../host/sessions.ts";
import { asAttachment } from "../text/context.ts";
import { Archive } from "./archive.ts";
import type { Chat, LiveChat } from "./chat.ts";
import { Chats } from "./chats.ts";
import { startAfresh } from "./fresh-start.ts";
import { Gates } from "./gates.ts";
import { listen } from "./listen.ts";
import { guarded } from "./listeners.ts";
import { Turns } from "./turns.ts";

/** Options of `attachPanel`. */
export interface PanelOptions {
  /** The vault's absolute path, where a chat works unless it has a directory of its own. */
  vault: string;
  /** The name of the vault's config folder. Default: `.obsidian`. */
  configDir?: string | undefined;
  /** The folder that holds `.claude`. Default: the user's home, unless `CLAUDE_CONFIG_DIR` is set. */
  claudeHome?: string | undefined;
  /** Gets what would have been thrown into BojuBot. Default: `console.error`. */
  onError?: ((error: unknown) => void) | undefined;
  /**
   * Whether a directory is a shared or joined folder, or lies in one. Every chat that works there is
   * confined, also in a new panel or after a restart. It is asked at each prompt and action.
   */
  isSharedFolder?: ((directory: string) => boolean) | undefined;
  /** Gets a sentence for the user that this version's panel cannot show. Default: `console.warn`. */
  onNotice?: ((message: string) => void) | undefined;
}

/** One BojuBot panel, which shows one chat at a time. */
export interface Panel {
  /** The chat that is open now. A chat that is opened again is the same object. */
  readonly chat: Chat;
  readonly capabilities: Capabilities;
  /** How well a confined chat in this directory would be kept from the rest of the vault. */
  confinementIn(directory: string): Confinement;
  /** Reports each chat that the panel opens, until the returned function is called. */
  onChatChange(listener: (chat: Chat) => void): () => void;
  /** Shows a stored chat, unless the panel is busy. `missing` if BojuBot does not have it, or cannot. */
  openChat(chatId: string): Promise<"opened" | "busy" | "missing">;
  /** Undoes all: a held prompt is refused, an open turn ends as cancelled. Safe to call twice. */
  detach(): void;
}

/** Attaches to a leaf's view. Gives `undefined` if it has no coordinator, as when it is deferred. */
export function attachPanel(view: unknown, options: PanelOptions): Panel | undefined {
  const { vault, configDir = DEFAULT_CONFIG_DIR, claudeHome } = options;
  const {
    onError = console.error,
    onNotice = console.warn,
    isSharedFolder = () => false,
  } = options;
  const coordinator = findCoordinator(view);
  if (!coordinator) return undefined;

  const probe = new Probe(view, coordinator);
  const archive = new Archive(probe, vault, claudeHome);
  const host = {
    coordinator,
    probe,
    archive,
    vault,
    configDir,
    claudeHome,
    onError,
    onNotice,
    isSharedFolder,
  };
  const chats = new Chats(host);
  const turns = new Turns(host, chats);
  const confined = new ConfinedChats(host, chats);
  const gates = new Gates(host, chats, confined);
  const guard = new Guard(host, chats, turns, confined);
  const stopListening = listen(host, chats, turns, gates, guard);
  let isAttached = true;

  /** Gives a chat the optional members that this host supports. */
  function equip(chat: LiveChat & Chat): void {
    const { capabilities } = probe;
    if (capabilities.stop) chat.stop = guarded(() => turns.stop(chat), onError);
    if (capabilities.holdPrompts) chat.holdPrompts = (gate) => gates.add(chat, gate);
    if (probe.canAttach()) {
      chat.attach = (text, label) => {
        if (chat.isOpen) probe.attach(...asAttachment(text, label));
        return chat.isOpen;
      };
    }
    if (!capabilities.startAfresh) return;
    chat.startAfresh = (fresh) =>
      new Promise((resolve) => {
        const isIdle = turns.isIdle && !gates.isHolding;
        resolve(startAfresh(chat, fresh, { host, chats, isAttached, isIdle }));
      });
  }
  equip(chats.current);
  chats.changes.add(equip);

  return {
    get chat() {
      return chats.current;
    },
    capabilities: probe.capabilities,
    confinementIn: (directory) => guard.describe(directory),
    onChatChange: (listener) => chats.changes.add(listener),
    async openChat(chatId) {
      if (chats.follow().chatId === chatId) return "opened";
      if (!turns.isIdle || gates.isHolding) return "busy";
      const record = storedSession(chatId, { vault, configDir, settings: probe.settings() });
      if (record) await probe.loadSession(record);
      return chats.follow().chatId === chatId ? "opened" : "missing";
    },
    detach() {
      isAttached = false;
      stopListening();
      gates.dropUnseen("Delta Bridge let go of this panel while it waited.");
      turns.abandon();
    },
  };
}
