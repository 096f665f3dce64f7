import { explain, joinThread, openSession, type Session } from "@delta-bridge/session";
import { Failure } from "../output.ts";
import type { Link } from "./link.ts";

/** Some clients never show a question about a session that does not exist yet. */
const ANSWER_MS = 120_000;

const scopeOf = ({ agent }: Link) => `joined:${agent.name}`;

async function reopen(link: Link): Promise<Session> {
  const session = await openSession({ ...link.options, scope: scopeOf(link) });
  if (session.workspace !== undefined) link.agent.moveTo(session.workspace);
  else if (session.state.kind === "unshared") {
    await session.close();
    throw new Failure("not_joined", "It was not started in a thread", "Start a new one to join.");
  }
  return session;
}

/** Starts a new session in the thread's folder, or takes a loaded one back to it. */
export async function joinSession(link: Link, thread: string, { trust }: { trust: boolean }) {
  const { agent, options } = link;
  if (!agent.startAfresh) return reopen(link);

  const join = (files: boolean) =>
    joinThread(thread, {
      ...options,
      files,
      scope: scopeOf(link),
      signal: agent.closed,
      trustBeforeStart: true,
      async confirmTrust(question, signal) {
        const isStarting = agent.chatId === undefined;
        if (isStarting && trust) return true;
        const until = isStarting
          ? AbortSignal.any([signal, AbortSignal.timeout(ANSWER_MS)])
          : signal;
        return (await options.confirmTrust?.(question, until)) ?? false;
      },
    });

  const { session } = await join(true).catch(async (error: unknown) => {
    const { code, cause } = explain(error);
    if (code !== "not_trusted" && code !== "mount_failed") throw error;
    const joined = await join(false);
    const why =
      code === "not_trusted"
        ? "They hold configuration that you have not trusted. If you were not asked, read it in Delta and add --trust."
        : cause;
    link.tell(`Joined without the thread's files. ${why}`);
    return joined;
  });
  return session;
}
