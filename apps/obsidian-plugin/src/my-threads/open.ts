import { openInDelta } from "@delta-bridge/session";
import { Notice } from "obsidian";
import { openPanel, showHiddenChat } from "../chats/bojubot.ts";
import type { Place } from "../chats/follows.ts";
import { WITHOUT_CHAT } from "../chats/text.ts";
import type { Services } from "../services.ts";
import { showThread } from "../thread/tabs.ts";
import { reported } from "../ui/problem.ts";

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

/** Shows a thread in Delta's own app. Never rejects. */
export function showInDelta({ device }: Services, thread: string, parent?: string): Promise<void> {
  const opening = openInDelta(thread, { delta: device.delta, parent }).then(({ isParent }) => {
    if (isParent) new Notice("Delta has no link for that one, so its parent thread opens instead.");
  });
  return reported(opening);
}
