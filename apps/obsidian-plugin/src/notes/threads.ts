import type { ThreadView } from "@delta-bridge/delta-cli";
import { type Problem, referenceOf, SessionError } from "@delta-bridge/session";
import type { OpenChat } from "../chats/chat.ts";
import { threadOf } from "../chats/state.ts";

const PATIENCE_MS = 60_000;

const NO_ANSWER: Problem = {
  code: "offline",
  cause: "Delta has not sent the thread.",
  cure: "Check your connection, then try again.",
};

/**
 * Resolves to the chat's thread once it has loaded. It reuses the panel's watch if one is running.
 */
export async function currentThread(chat: OpenChat) {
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
  return { view, id: thread.id, link: referenceOf(thread) };
}
