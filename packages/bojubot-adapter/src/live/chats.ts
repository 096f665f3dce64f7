import { LiveChat, type Host } from "./chat.ts";
import { Listeners } from "./listeners.ts";

/** The chats that a panel has shown, and which of them is open. */
export class Chats {
  readonly changes: Listeners<LiveChat>;
  current: LiveChat;
  readonly #host: Host;
  readonly #all: LiveChat[];

  constructor(host: Host) {
    this.#host = host;
    this.changes = new Listeners(host.onError);
    this.current = new LiveChat(host);
    this.current.refresh();
    this.#all = [this.current];
  }

  get all(): readonly LiveChat[] {
    return this.#all;
  }

  /** Catches up with the coordinator, which switches chats some time before it says so. */
  follow(): LiveChat {
    if (this.current.isOpen) return this.current;
    const known = this.#all.find((chat) => chat.chatId !== undefined && chat.isOpen);
    this.current = known ?? new LiveChat(this.#host);
    if (!known) this.#all.push(this.current);
    this.current.refresh();
    this.changes.emit(this.current);
    return this.current;
  }
}
