import type { Host, LiveChat } from "../live/chat.ts";
import type { Chats } from "../live/chats.ts";
import { guarded } from "../live/listeners.ts";
import { namesBelow } from "./paths.ts";

/** Tracks which chats are confined: they get teammates' text, so they must stay in their own folder. */
export class ConfinedChats {
  readonly #host: Host;
  readonly #chats: Chats;

  constructor(host: Host, chats: Chats) {
    this.#host = host;
    this.#chats = chats;
  }

  /** A chat in the folder of a confined one is confined too: BojuBot makes one at a change of mode. */
  has(chat: LiveChat): boolean {
    const sharesFolder = ({ isImpersonal, directory }: LiveChat) =>
      isImpersonal &&
      !this.#holdsVault(directory) &&
      namesBelow(directory, chat.directory) !== undefined;
    return (
      chat.isImpersonal || this.#chats.all.some(sharesFolder) || this.#isShared(chat.directory)
    );
  }

  /** Where a confined chat may act. A chat that works in the vault only by default has no folder. */
  folderOf({ directory, startedAfresh }: LiveChat): string | undefined {
    const isOwn = !this.#holdsVault(directory) || startedAfresh || this.#isShared(directory);
    return isOwn ? directory : undefined;
  }

  #holdsVault(directory: string): boolean {
    return namesBelow(directory, this.#host.vault) !== undefined;
  }

  #isShared(directory: string): boolean {
    let isShared = false;
    guarded(() => (isShared = this.#host.isSharedFolder(directory)), this.#host.onError)();
    return isShared;
  }
}
