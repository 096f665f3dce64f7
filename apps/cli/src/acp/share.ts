import { randomUUID } from "node:crypto";
import { explain, openSession, type Session, type Visibility } from "@delta-bridge/session";
import { notRecorded, type Link } from "./link.ts";

async function open({ agent, options }: Link) {
  const scope = `shared:${agent.name}`;
  const session = await openSession({ ...options, scope });
  const { state } = session;
  if (!agent.isNew || (state.kind === "unshared" && state.thread === null)) return session;
  // An agent that counts its sessions from 1 has used this id before, for another conversation.
  await session.close({ timeoutMs: 0 });
  return openSession({ ...options, scope: `${scope}:${randomUUID()}` });
}

/**
 * Shares at the first prompt, so that a session that is only opened leaves no thread. The prompt
 * does not wait: what is said meanwhile is kept for the thread. A failure is retried at the next.
 */
export async function shareSession(link: Link, visibility: Visibility): Promise<Session> {
  const session = await open(link);

  function needsSharing() {
    const { state } = session;
    if (!("upload" in state)) return state.kind !== "connecting";
    return visibility === "organization" && state.thread.visibility === "private";
  }

  link.agent.subscribe((event) => {
    if (event.type !== "turn_start" || event.origin !== "person" || !needsSharing()) return;
    link.pending = session.share({ visibility }).catch((error: unknown) => {
      const problem = explain(error);
      const isRecording = "upload" in session.state;
      link.tell(isRecording ? `${problem.cause} ${problem.cure}` : notRecorded(problem));
    });
  });
  return session;
}
