import type { ThreadView } from "@delta-bridge/delta-cli";
import { inertLine, type Problem, SessionError } from "@delta-bridge/session";
import type { Chat } from "../chats/chat.ts";
import type { Services } from "../services.ts";
import { THREAD_VIEW } from "../ui/thread/tabs.ts";
import { ThreadTab } from "../ui/thread/thread-tab.ts";
import { connectedOf, threadOf } from "../wording/status.ts";

const PATIENCE_MS = 60_000;

const NO_ANSWER: Problem = {
  code: "offline",
  cause: "Delta has not sent the thread.",
  cure: "Check your connection, then try again.",
};

export const titleOf = ({ state, agent }: Chat): string =>
  inertLine(threadOf(state)?.title ?? agent.title ?? "") || "Delta thread";

/** The chats that are in a thread, likeliest first: the active tab's, BojuBot's, the other tabs'. */
export function chatsInThreads({ plugin, panels }: Services): Chat[] {
  const { workspace } = plugin.app;
  const inTabs = workspace
    .getLeavesOfType(THREAD_VIEW)
    .map(({ view }) => (view instanceof ThreadTab ? view.chat : undefined));
  const all = new Set([workspace.getActiveViewOfType(ThreadTab)?.chat, panels.current, ...inTabs]);
  return [...all].filter((chat): chat is Chat => connectedOf(chat?.state) !== undefined);
}

/** The chat's thread as it is now. The session's watch is shared with the panel, and ends with it. */
export async function currentThread(chat: Chat) {
  const session = await chat.session;
  let stop: (() => void) | undefined;
  let timer: number | undefined;
  const view = await new Promise<ThreadView>((resolve, reject) => {
    timer = window.setTimeout(() => reject(new SessionError(NO_ANSWER)), PATIENCE_MS);
    stop = session.watch((shown, problem) => {
      if (problem) reject(new SessionError(problem));
      else if (shown.live) resolve(shown);
    });
  }).finally(() => {
    window.clearTimeout(timer);
    stop?.();
  });
  const thread = threadOf(session.state);
  if (!thread) throw new SessionError(NO_ANSWER);
  return { view, id: thread.id, link: thread.url ?? thread.id };
}
