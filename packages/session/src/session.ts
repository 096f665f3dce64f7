import type { Agent } from "@delta-bridge/acp-records";
import type { Session, ShareOptions } from "./api.ts";
import { createChat } from "./connect/chat.ts";
import * as controls from "./connect/controls.ts";
import { shareWhenNew } from "./connect/new-chats.ts";
import { post, previewPost } from "./connect/posting.ts";
import { preview } from "./connect/preview.ts";
import * as recovery from "./connect/recovery.ts";
import type { Context } from "./context.ts";
import type { Binding, HeldBinding } from "./device/binding.ts";
import { createObservable } from "./observable.ts";
import { refusal, toSessionError } from "./problems.ts";
import { createQueue } from "./queue.ts";
import { createConsulting } from "./receive/consulting.ts";
import { holdFor } from "./receive/hold.ts";
import type { SessionState } from "./state.ts";

const notShared = () => refusal("not_shared", "This chat has not been shared.", "Share it first.");

const cannotConsult = (agent: Agent) =>
  agent.holdPrompts
    ? refusal(
        "is_shared",
        "This chat is shared, so a question in it is not private.",
        "Start a new chat.",
      )
    : refusal("cannot_hold", `${agent.name} cannot be given context.`, `Update ${agent.name}.`);

/** The facade. It runs operations one at a time, and gives each failure a cause and a cure. */
export async function createSession(context: Context, binding?: HeldBinding): Promise<Session> {
  const { agent, log, changed } = context;
  const chat = createChat(context);
  const state = createObservable<SessionState>(chat.state(), (error) =>
    log.error("listener", error),
  );
  const inOrder = createQueue();
  const closed = new AbortController();
  const consulting = createConsulting(context);
  const removeGate = agent.holdPrompts?.(holdFor(context, chat, consulting));
  let sharing = new AbortController();
  let closing: Promise<{ unsent: number }> | undefined;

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

  async function control(signal = closed.signal): Promise<controls.Control> {
    const connection = await chat.ensureOpen(signal);
    if (!connection) throw notShared();
    return { context, connection, signal };
  }

  const operation = <T>(name: string, work: (control: controls.Control) => Promise<T>) =>
    reported(
      name,
      inTurn(() => control().then(work)),
    );

  /** For work that need not wait for a share, and that nothing else has to wait for. */
  const aside = <T>(name: string, work: (control: controls.Control) => Promise<T>) =>
    reported(name, (chat.connection && !closing ? control() : inTurn(control)).then(work));

  /** Stopping cannot wait in line: not one more word may be recorded. */
  function stopAtOnce(changes: Partial<Binding> = {}) {
    sharing.abort();
    sharing = new AbortController();
    if (closing || !chat.connection) return;
    Promise.all([chat.connection.binding.update(changes), chat.connection.pause()]).catch(
      (error: unknown) => log.error("pause", error),
    );
  }

  const signalFor = (...sources: { signal?: AbortSignal }[]) =>
    AbortSignal.any([closed, ...sources].flatMap(({ signal }) => signal ?? []));

  function share(options: ShareOptions = {}) {
    const signal = signalFor(sharing, options);
    return reported(
      "share",
      inTurn(() => chat.share(options, signal)),
    );
  }

  async function close(timeoutMs: number) {
    closed.abort();
    removeGate?.();
    stopWaiting?.();
    consulting.close();
    void chat.connection?.halt();
    const unsent = await inOrder(() => {
      const { connection } = chat;
      return connection
        ? controls.close(connection, timeoutMs).finally(() => connection.binding.release())
        : 0;
    });
    await log.settled();
    return { unsent };
  }

  context.onChanged(() => state.set(chat.state()));
  await chat.open(closed.signal, binding);
  const isUnbound = () =>
    !chat.connection && !consulting.wasUsed && chat.state().kind === "unshared";
  const stopWaiting = isUnbound()
    ? shareWhenNew(context, async (how) => isUnbound() && share(how))
    : undefined;

  return {
    get state() {
      return state.get();
    },
    subscribe: state.subscribe,
    share,
    preview(options = {}) {
      const signal = signalFor(options);
      const opened = inTurn(() => chat.ensureOpen(signal));
      return reported(
        "preview",
        opened.then((connection) => preview(context, connection, options, signal)),
      );
    },
    pause() {
      stopAtOnce();
      return operation("pause", ({ connection }) => connection.pause());
    },
    unshare() {
      if ((chat.connection?.binding.value.role ?? "owner") === "owner")
        stopAtOnce({ isAudiencePending: undefined });
      return operation("unshare", controls.unshare);
    },
    resume() {
      // A pause that is asked for while this waits in line is the user's last word.
      const { signal } = sharing;
      return operation("resume", async (control) => {
        if (!signal.aborted) await controls.resume(control);
      });
    },
    leave: () => aside("leave", controls.leave),
    retry: () => operation("retry", controls.retry),
    forkAndRestore: () => operation("fork", recovery.forkAndRestore),
    discardChanges: () => operation("discard", recovery.discardChanges),
    startOver(options = {}) {
      const signal = signalFor(sharing, options);
      return reported(
        "start over",
        inTurn(() => recovery.startOver(context, chat, { ...options, signal })),
      );
    },
    post: (text, options = {}) => operation("post", (control) => post(control, text, options)),
    previewPost: (text, options = {}) => reported("preview", previewPost(context, text, options)),
    upcoming: () =>
      chat.connection?.inbox.upcoming(chat.connection.receiver.watcher.view) ?? {
        items: [],
        leftOut: 0,
      },
    leaveOut: (id) =>
      aside("context", ({ connection: { inbox, receiver } }) =>
        inbox.leaveOut(receiver.watcher.view, id),
      ),
    consult(view, link) {
      if (chat.state().kind !== "unshared" || !agent.holdPrompts) throw cannotConsult(agent);
      consulting.add(view, link);
    },
    stopTurn: () => aside("stop", controls.stopTurn),
    approveFiles: () => aside("mount", ({ connection }) => connection.files.approve()),
    allowFlagged: (paths) => aside("mount", ({ connection }) => connection.files.allow(paths)),
    isolate: (subagent) => aside("isolate", (control) => controls.isolate(control, subagent)),
    watch(listener) {
      if (closing || chat.connection?.binding.value.threadId === undefined) throw notShared();
      return chat.connection.display.watch(listener);
    },
    async flush(options = {}) {
      if (chat.connection)
        await reported("flush", control(signalFor(options)).then(controls.flush));
    },
    close: ({ timeoutMs = 5000 } = {}) => (closing ??= reported("close", close(timeoutMs))),
  };
}
