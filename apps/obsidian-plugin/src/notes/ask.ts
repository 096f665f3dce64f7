import { type Problem, SessionError } from "@delta-bridge/session";
import { Notice } from "obsidian";
import { openPanel, requireChat } from "../chats/bojubot.ts";
import type { OpenChat } from "../chats/chat.ts";
import type { Services } from "../services.ts";
import { READING_MS } from "../ui/problem.ts";
import { shortName } from "../ui/words.ts";
import { currentThread } from "./threads.ts";

const NO_NEW_CHAT: Problem = {
  code: "cannot_start",
  cause: "The open chat is shared, and this version of BojuBot cannot be asked for a new one.",
  cure: "Follow the thread by its link, start a new chat in BojuBot, then ask again.",
};

/**
 * Adds the thread to the next prompt of BojuBot's open chat or, if that one is shared, of a new
 * chat. Resolves to the chat that got it.
 */
export async function ask(
  { plugin: { app }, panels, vault }: Services,
  chat: OpenChat,
): Promise<OpenChat> {
  const { view, link } = await currentThread(chat);
  const name = shortName(chat.title);
  await openPanel(app);
  const open = await requireChat(app, panels);
  const isShared = (await open.session).state.kind !== "unshared";
  if (isShared) {
    if (!open.agent.startAfresh) throw new SessionError(NO_NEW_CHAT);
    await open.agent.startAfresh({ directory: vault, title: `About ${name}` });
  }
  const asking = await requireChat(app, panels);
  (await asking.session).consult(view, link);
  const where = isShared ? "a new chat. Your shared chat is in BojuBot's list" : "the open chat";
  new Notice(
    `“${name}” goes with your next prompt in ${where}. Nothing is sent to the thread.`,
    READING_MS,
  );
  return asking;
}
