import { randomUUID } from "node:crypto";
import {
  explain,
  listThreads,
  openSession,
  type Session,
  type ShareOptions,
} from "@delta-bridge/session";
import { withFlagsAsCure } from "../files/flagged.ts";
import { releaseAllowed } from "../files/held.ts";
import type { Link } from "./link.ts";
import { notRecorded, troubleOf } from "./news.ts";

/**
 * An agent that counts its sessions from 1 uses an id again for another conversation. So each new
 * session gets a scope of its own, and a loaded one takes the latest that its id has had.
 */
async function open({ agent, options }: Link) {
  const prefix = `shared:${agent.name}:`;
  const earlier = agent.isNew ? [] : await listThreads(options);
  const latest = earlier
    .filter(({ chatId, scope }) => chatId === agent.chatId && scope?.startsWith(prefix))
    .map(({ scope }) => scope)
    .sort()
    .at(-1);
  const scope = latest ?? `${prefix}${new Date().toISOString()}:${randomUUID()}`;
  return openSession({ ...options, scope });
}

/**
 * Shares at the first prompt, so that a session that is only opened leaves no thread. The prompt
 * does not wait: what is said meanwhile is kept for the thread. A failure is retried at the next.
 */
export async function shareSession(link: Link, options: ShareOptions): Promise<Session> {
  const session = await open(link);
  // A loaded session may have been shared with another folder, or with none.
  let hasFolder = options.files === undefined;

  function needsSharing() {
    const { state } = session;
    if (!("upload" in state)) return state.kind !== "connecting";
    return (
      !hasFolder || (options.visibility === "organization" && state.thread.visibility === "private")
    );
  }

  async function share() {
    await session.share(options);
    hasFolder = true;
    await releaseAllowed(session, options.allowFlagged);
  }

  link.agent.subscribe((event) => {
    if (event.type !== "turn_start" || event.origin !== "person" || !needsSharing()) return;
    link.pending = share().catch((error: unknown) => {
      const problem = explain(withFlagsAsCure(error));
      const { state } = session;
      if ("upload" in state) link.tell(`${problem.cause} ${problem.cure}`);
      else link.tellTrouble(troubleOf(state) ?? notRecorded(problem));
    });
  });
  return session;
}
