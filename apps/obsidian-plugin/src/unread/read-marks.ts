import type { Item, ThreadView } from "@delta-bridge/delta-cli";
import type { App } from "obsidian";
import * as z from "zod/mini";

/** How far each thread has been read. It is kept on this device, and not in the vault. */
export function readMarks(app: Pick<App, "loadLocalStorage" | "saveLocalStorage">) {
  const keyOf = (threadId: string) => `delta-bridge-seen:${threadId}`;
  return {
    /** The id of the last item that was on show. */
    lastSeen: (threadId: string): string | undefined =>
      z.string().safeParse(app.loadLocalStorage(keyOf(threadId))).data,
    markSeen: (threadId: string, itemId: string): void =>
      app.saveLocalStorage(keyOf(threadId), itemId),
  };
}

/** A comment counts through the message that carries it. Thoughts and tool calls do not count. */
const isMessage = ({ kind }: Item) => kind.endsWith("_message");

/** How many messages follow the one last seen: all of them, if that one is not in the thread. */
export function unreadCount(
  view: Pick<ThreadView, "items">,
  lastSeenId: string | undefined,
): number {
  const items = view.items();
  return items.slice(items.findIndex(({ id }) => id === lastSeenId) + 1).filter(isMessage).length;
}
