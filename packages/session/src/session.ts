import { createCleaner } from "@delta-bridge/acp-records";
import { createDeltaCli } from "@delta-bridge/delta-cli";
import { systemClock } from "@delta-bridge/outbox";
import type { Session, SessionOptions } from "./api.ts";
import { createChat } from "./connect/chat.ts";
import type { Connection } from "./connect/connection.ts";
import { createBindings } from "./device/bindings.ts";
import { createLog } from "./device/log.ts";
import { defaultStateDirectory } from "./device/state-directory.ts";
import { createObservable } from "./observable.ts";
import { SessionError, toSessionError } from "./problems.ts";
import { createQueue } from "./queue.ts";
import type { SessionState } from "./state.ts";

/**
 * Opens the session of an agent's chat. One that was shared before carries on in its thread. Any
 * other records nothing, writes nothing and starts no process until `share()`.
 */
export async function openSession(options: SessionOptions): Promise<Session> {
  const { agent, source, scope = "", stateDirectory = defaultStateDirectory() } = options;
  const { delta = createDeltaCli({ integration: source }) } = options;
  const log = createLog(stateDirectory);
  const state = createObservable<SessionState>({ kind: "unshared", thread: null }, (error) =>
    log.error("listener", error),
  );
  const changed = () => state.set(chat.state());
  const chat = createChat(
    { agent, delta, log, changed, cleaner: createCleaner(), clock: systemClock },
    { bindings: createBindings(stateDirectory), source, scope },
  );
  const inOrder = createQueue();
  const closed = new AbortController();
  let sharing = new AbortController();
  let closing: Promise<{ unsent: number }> | undefined;

  /** Logs a failure, and gives it a cause and a cure. */
  const reported = <T>(name: string, work: Promise<T>) =>
    work.finally(changed).catch((error: unknown) => {
      log.error(name, error);
      throw toSessionError(error);
    });

  const operation = <T>(name: string, work: () => Promise<T>) =>
    reported(
      name,
      inOrder(() => {
        closed.signal.throwIfAborted();
        return work();
      }),
    );

  const whenShared = (name: string, work: (connection: Connection) => Promise<void>) =>
    operation(name, async () => {
      const connection = await chat.ensureOpen(closed.signal);
      if (connection) return work(connection);
      const cause = "This chat has not been shared.";
      throw new SessionError({ code: "not_shared", cause, cure: "Share it first." });
    });

  /** Stopping cannot wait in line: not one more word may be recorded. */
  function stopAtOnce() {
    sharing.abort();
    sharing = new AbortController();
    if (!closing) chat.connection?.pause().catch((error: unknown) => log.error("pause", error));
  }

  async function close(timeoutMs: number) {
    closed.abort();
    const early = chat.connection?.halt();
    const unsent = await inOrder(() => chat.connection?.close(timeoutMs));
    await Promise.all([early, log.settled()]);
    return { unsent: unsent ?? 0 };
  }

  await chat.reopen(closed.signal);

  return {
    get state() {
      return state.get();
    },
    subscribe: state.subscribe,
    share(options = {}) {
      const signal = AbortSignal.any([closed, sharing, options].flatMap((s) => s.signal ?? []));
      return operation("share", () => chat.share(options, signal));
    },
    pause() {
      stopAtOnce();
      return whenShared("pause", (connection) => connection.pause());
    },
    unshare() {
      stopAtOnce();
      return whenShared("unshare", (connection) => connection.unshare(closed.signal));
    },
    resume: () => whenShared("resume", (connection) => connection.resume()),
    retry: () => whenShared("retry", (connection) => connection.retry(closed.signal)),
    async flush(options = {}) {
      const signal = AbortSignal.any([closed, options].flatMap((s) => s.signal ?? []));
      if (chat.connection) await reported("flush", chat.connection.flush(signal));
    },
    close: ({ timeoutMs = 5000 } = {}) => (closing ??= reported("close", close(timeoutMs))),
  };
}
