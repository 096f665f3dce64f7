import {
  type DeviceThread,
  hasPending,
  listThreads,
  openListedThread,
  type Session,
} from "@delta-bridge/session";
import type { OpenChat } from "../chats/chat.ts";
import { connectedOf, problemOf, threadOf } from "../chats/state.ts";
import type { Services } from "../services.ts";
import { worthListing } from "./text.ts";

export const openChats = ({ panels, follows }: Services): OpenChat[] => [
  ...panels.chats,
  ...follows.chats,
];

/** The open chat that holds a listed thread, if this window has it. */
function chatOf(services: Services, { thread, chatId }: DeviceThread): OpenChat | undefined {
  return thread?.role === "follower"
    ? services.follows.chats.find(({ state }) => threadOf(state)?.id === thread.id)
    : services.panels.chats.find(({ agent }) => agent.chatId === chatId);
}

/** The id of the chat to open beside a thread. Null if it is only followed, or no longer shared. */
export const chatShowing = ({ status, chatId, thread }: DeviceThread): string | null =>
  thread?.role !== "follower" && (status === "connected" || status === "paused") ? chatId : null;

/**
 * This vault's threads, with the latest counts and problems from open chats and background
 * delivery.
 */
export async function myThreads(services: Services): Promise<DeviceThread[]> {
  const { catchUp, device, vault } = services;
  const threads = await catchUp.giveWay((free) =>
    free.then(() => listThreads({ scope: vault, delta: device.delta })),
  );
  const completed = threads.map((listed) => {
    const chat = chatOf(services, listed);
    const isLeft = Boolean(listed.unsent) || hasPending(listed.thread);
    const closedProblem = listed.problem ?? (isLeft ? catchUp.problemOf(listed.id) : null);
    return {
      ...listed,
      title: listed.title ?? chat?.agent.title ?? null,
      unsent: connectedOf(chat?.state)?.unsent ?? listed.unsent,
      problem: chat ? (chat.missingFolder ?? problemOf(chat.state)) : closedProblem,
    };
  });
  return worthListing(completed);
}

/** Runs `work` on a listed thread's session: its open chat's, or else a temporary one. */
export async function withSession(
  services: Services,
  listed: DeviceThread,
  work: (session: Session) => Promise<void>,
): Promise<void> {
  const chat = chatOf(services, listed);
  if (chat) return work(await chat.session);
  await services.catchUp.giveWay(async (free) => {
    await free;
    const session = await openListedThread(listed.id, { delta: services.device.delta });
    await work(session).finally(() => session.close({ timeoutMs: 0 }));
  });
  services.catchUp.wake();
  await services.unread.tracker.refresh();
}
