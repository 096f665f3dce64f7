import { Notice } from "obsidian";
import { openPanel, showHiddenChat } from "../chats/bojubot.ts";
import type { Place } from "../chats/follows.ts";
import { WITHOUT_CHAT } from "../chats/text.ts";
import type { Services } from "../services.ts";
import { showThread } from "../thread/tabs.ts";

/** Shows a thread beside its chat, which BojuBot opens if need be. One without a chat gets a tab. */
export async function openThread(
  { plugin: { app }, panels }: Services,
  place: Place,
  chatId: string | null,
  itemId?: string,
): Promise<void> {
  if (chatId !== null) {
    await openPanel(app);
    await showHiddenChat(app, panels);
    const outcome = await panels.show(chatId);
    if (outcome === "opened") return showThread(app.workspace, undefined, itemId);
    new Notice(WITHOUT_CHAT[outcome]);
  }
  await showThread(app.workspace, place, itemId);
}
