import type { Connection } from "./connect/connection.ts";
import type { Connector } from "./connect/connector.ts";
import type { Control } from "./connect/controls.ts";
import type { Context } from "./context.ts";
import { refusal, toSessionError } from "./problems.ts";
import { createQueue } from "./queue.ts";

type Cancellable = { signal?: AbortSignal | undefined };
type Work<T> = (control: Control) => Promise<T>;

export const notShared = () =>
  refusal("not_shared", "This chat has not been shared.", "Share it first.");

/** Schedules a session's methods: which wait in its queue, what cancels them, and how they fail. */
export function createOperations(context: Context, connector: Connector) {
  const { log, changed } = context;
  const inOrder = createQueue();
  const closed = new AbortController();
  let interrupted = new AbortController();

  const signalFor = (...sources: Cancellable[]) =>
    AbortSignal.any([closed, ...sources].flatMap(({ signal }) => signal ?? []));

  /** Logs a failure, and rethrows it as a `SessionError`. */
  const reported = <T>(name: string, work: Promise<T>) =>
    work.finally(changed).catch((error: unknown) => {
      log.error(name, error);
      throw toSessionError(error);
    });

  const inTurn = <T>(work: () => Promise<T>) =>
    inOrder(() => {
      closed.signal.throwIfAborted();
      return work();
    });

  async function control(signal = closed.signal): Promise<Control> {
    const connection = await connector.ensureOpen(signal);
    if (!connection) throw notShared();
    return { context, connection, signal };
  }

  return {
    closed: closed.signal,
    reported,

    /** Queues work that needs the chat's thread. It fails if the chat has none. */
    inLine: <T>(name: string, work: Work<T>) =>
      reported(
        name,
        inTurn(() => control().then(work)),
      ),

    /**
     * Like `inLine`, but the work runs outside the queue: it does not wait for a share that already
     * has a connection, and later calls do not wait for it.
     */
    aside<T>(name: string, work: Work<T>, options: Cancellable = {}) {
      const open = () => control(signalFor(options));
      const isReady = connector.connection && !closed.signal.aborted;
      return reported(name, (isReady ? open() : inTurn(open)).then(work));
    },

    /**
     * Queues work on a chat with or without a thread. A later `stopAtOnce` aborts its signal, so
     * that the user's latest request wins.
     */
    interruptible<T>(
      name: string,
      options: Cancellable,
      work: (signal: AbortSignal) => Promise<T>,
    ) {
      const signal = signalFor(interrupted, options);
      return reported(
        name,
        inTurn(() => work(signal)),
      );
    },

    /**
     * Queues only the opening of the chat's connection, if it has one. The work then runs outside
     * the queue.
     */
    reading<T>(name: string, options: Cancellable, work: (signal: AbortSignal) => Promise<T>) {
      const signal = signalFor(options);
      const opened = inTurn(() => connector.ensureOpen(signal));
      return reported(
        name,
        opened.then(() => work(signal)),
      );
    },

    /**
     * Runs `stop` at once, ahead of the queue, so that nothing more is recorded. `rest` is queued.
     */
    stopAtOnce(name: string, stop: (connection: Connection) => Promise<void>, rest: Work<void>) {
      const stopNow = (connection: Connection) =>
        void stop(connection).catch((error: unknown) => log.error(name, error));
      const { connection } = connector;
      interrupted.abort();
      interrupted = new AbortController();
      const withdraw = connection ? undefined : connector.stopOnOpening(stopNow);
      if (connection && !closed.signal.aborted) stopNow(connection);
      return reported(
        name,
        inTurn(() => control().finally(withdraw).then(rest)),
      );
    },

    /** Cancels everything that is running or queued, then runs `work`. */
    last<T>(work: () => Promise<T>) {
      closed.abort();
      return reported("close", inOrder(work)).finally(() => log.settled());
    },
  };
}
