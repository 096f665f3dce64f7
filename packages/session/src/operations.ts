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

/** The order in which a session's methods run, and how they are cancelled and how they fail. */
export function createOperations(context: Context, connector: Connector) {
  const { log, changed } = context;
  const inOrder = createQueue();
  const closed = new AbortController();
  let interrupted = new AbortController();

  const signalFor = (...sources: Cancellable[]) =>
    AbortSignal.any([closed, ...sources].flatMap(({ signal }) => signal ?? []));

  /** Logs a failure, and gives it a cause and a cure. */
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

    /** Runs on a chat that has a thread, after all that was asked for before. */
    inLine: <T>(name: string, work: Work<T>) =>
      reported(
        name,
        inTurn(() => control().then(work)),
      ),

    /** Like `inLine`, for work that need not wait for a share, and that nothing waits for. */
    aside<T>(name: string, work: Work<T>, options: Cancellable = {}) {
      const open = () => control(signalFor(options));
      const isReady = connector.connection && !closed.signal.aborted;
      return reported(name, (isReady ? open() : inTurn(open)).then(work));
    },

    /** Runs in line on any chat. Its signal aborts on a later `stopAtOnce`: the user's last word. */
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

    /** Waits in line only to find the chat's connection, if it has one. */
    reading<T>(name: string, options: Cancellable, work: (signal: AbortSignal) => Promise<T>) {
      const signal = signalFor(options);
      const opened = inTurn(() => connector.ensureOpen(signal));
      return reported(
        name,
        opened.then(() => work(signal)),
      );
    },

    /** Stopping cannot wait in line: not one more word may be recorded. `rest` follows in line. */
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

    /** Cancels all that runs or waits, and then does the last piece of work. */
    last<T>(work: () => Promise<T>) {
      closed.abort();
      return reported("close", inOrder(work)).finally(() => log.settled());
    },
  };
}
