import type { OpenChat } from "../chats/chat.ts";
import { connectedOf } from "../chats/state.ts";
import type { Services } from "../services.ts";
import { chatsInTabs } from "../thread/index.ts";

/** The chats that are in a thread, likeliest first: the active tab's, BojuBot's, the other tabs'. */
export function chatsInThreads({ plugin, panels }: Services): OpenChat[] {
  const { active, all } = chatsInTabs(plugin.app.workspace);
  return [...new Set([active, panels.current, ...all])].filter(
    (chat): chat is OpenChat => connectedOf(chat?.state) !== undefined,
  );
}
