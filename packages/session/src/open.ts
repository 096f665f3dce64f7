import type { FollowOptions, Joined, JoinOptions, Session, SessionOptions } from "./api.ts";
import { joinAsFollower, joinWithAgent } from "./connect/join.ts";
import { createContext, type Context } from "./context.ts";
import { checkJoinOptions, checkSessionOptions } from "./options.ts";
import { toSessionError } from "./problems.ts";
import { createSession } from "./session.ts";

/**
 * Opens the session of an agent's chat. One that was shared or joined before carries on in its
 * thread. Any other records nothing, writes nothing and starts no process until `share()`.
 */
export async function openSession(options: SessionOptions): Promise<Session> {
  checkSessionOptions(options);
  return createSession(createContext(options));
}

const failIn =
  ({ log }: Context, operation: string) =>
  async (error: unknown): Promise<never> => {
    log.error(operation, error);
    await log.settled();
    throw toSessionError(error);
  };

/**
 * Joins a thread by link, share id or thread id, in a fresh chat that records only new activity.
 * If it fails, the chat that was open is as it was. The code `mount_failed` means that joining
 * with `files: false` may work.
 */
export async function joinThread(thread: string, options: JoinOptions): Promise<Joined> {
  checkSessionOptions(options);
  checkJoinOptions(options);
  const { signal = new AbortController().signal } = options;
  const before = createContext(options);
  const { agent, binding, folder } = await joinWithAgent(before, thread, {
    ...options,
    signal,
  }).catch(failIn(before, "join"));
  const context = createContext({ ...options, agent, delta: before.delta });
  const session = await createSession(context, binding).finally(() => folder?.handOver());
  return { agent, session };
}

/** Follows a thread with no mount and no agent: its session can `watch`, `post` and `stopTurn`. */
export async function followThread(thread: string, options: FollowOptions): Promise<Session> {
  const withAgent = { ...options, agent: { name: "Delta Bridge" } };
  checkSessionOptions(withAgent);
  const { signal = new AbortController().signal } = options;
  const context = createContext(withAgent);
  const binding = await joinAsFollower(context, thread, signal).catch(failIn(context, "follow"));
  return createSession(context, binding);
}
