import type { OpenChat } from "../chats/chat.ts";
import { connectedOf } from "../chats/state.ts";
import type { Services } from "../services.ts";
import { THREAD_VIEW } from "../ui/thread/tabs.ts";
import { ThreadTab } from "../ui/thread/thread-tab.ts";

/** The chats that are in a thread, likeliest first: the active tab's, BojuBot's, the other tabs'. */
export function chatsInThreads({ plugin, panels }: Services): OpenChat[] {
  const { workspace } = plugin.app;
  const inTabs = workspace
    .getLeavesOfType(THREAD_VIEW)
    .map(({ view }) => (view instanceof ThreadTab ? view.chat : undefined));
  const all = new Set([workspace.getActiveViewOfType(ThreadTab)?.chat, panels.current, ...inTabs]);
  return [...all].filter((chat): chat is OpenChat => connectedOf(chat?.state) !== undefined);
}
