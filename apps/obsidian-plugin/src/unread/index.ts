import { Notice, setTooltip } from "obsidian";
import { threadTitle } from "../chats/text.ts";
import { openThread } from "../my-threads/open.ts";
import type { Services } from "../services.ts";
import { whenChanged } from "../ui/dom.ts";
import { reported } from "../ui/problem.ts";
import { createAlerts } from "./alerts.ts";
import { newsOf } from "./text.ts";

/**
 * Shows a thread at its first unread item. Default: the current chat's thread, or else any with
 * unread items.
 */
async function showUnread(services: Services, threadId?: string): Promise<void> {
  const { unread, panels } = services;
  const { threads } = unread;
  const thread =
    threads.find(({ id }) => id === threadId) ??
    threads.find(({ chatId }) => chatId === panels.current?.agent.chatId) ??
    threads[0];
  if (!thread) return;
  const { id, reference, title, chatId } = thread;
  const place = { threadId: id, reference, title: threadTitle(title ?? undefined) };
  await openThread(services, place, chatId, thread.unread[0]?.id);
}

function addToStatusBar({ plugin, commands, unread }: Services): void {
  const el = plugin.addStatusBarItem();
  el.addClass("mod-clickable", "delta-bridge-unread-status");
  el.role = "button";
  el.tabIndex = 0;
  el.hidden = true;
  setTooltip(el, "Show what is new", { placement: "top" });
  el.addEventListener("click", () => void commands.run("show-unread", "click"));
  el.addEventListener("keydown", ({ key }) => {
    if (key === "Enter" || key === " ") el.click();
  });
  const draw = whenChanged(el, (_, text: string) => {
    el.hidden = !text;
    el.createSpan({ text });
  });
  unread.onChange(() => {
    const items = unread.threads.flatMap((thread) => thread.unread);
    draw(items.length > 0 ? newsOf(items) : "");
  });
}

/** Says what teammates have written: in the status bar, a notice and a system notification. */
export function registerUnread(services: Services): void {
  const { plugin, commands, unread } = services;
  addToStatusBar(services);
  createAlerts(unread, (threadId) => void reported(showUnread(services, threadId)));
  commands.define(
    "show-unread",
    // If a program ran the command, only show a notice: it must not switch chats or move the focus.
    ({ origin }) =>
      origin === "unknown"
        ? new Notice(newsOf(unread.threads.flatMap((thread) => thread.unread)))
        : showUnread(services),
    () => unread.threads.length > 0,
  );
  services.onChange(() => {
    if (plugin.app.workspace.layoutReady) unread.followSetting();
  });
}
