import type { ThreadView } from "@delta-bridge/delta-cli";
import type { Session, ShareOptions } from "./api.ts";
import type { Connection } from "./connect/connection.ts";
import { createConnector } from "./connect/connector.ts";
import { removeLeftovers } from "./connect/leftovers.ts";
import { shareWhenNew } from "./connect/new-chats.ts";
import { post, previewPost } from "./connect/posting.ts";
import type { Context } from "./context.ts";
import type { HeldBinding } from "./device/bindings.ts";
import { noFolder } from "./files/chat-files.ts";
import { createObservable } from "./observable.ts";
import { createOperations, notShared } from "./operations.ts";
import { checkShareOptions } from "./options.ts";
import { briefOnComment } from "./prompt/briefing.ts";
import { createConsulting } from "./prompt/consulting.ts";
import { holdFor } from "./prompt/hold.ts";
import { isOwnMessage } from "./prompt/own-items.ts";
import { keptOutput } from "./record/kept-output.ts";
import * as controls from "./connect/controls.ts";
import * as recovery from "./connect/recovery.ts";

/** Builds a `Session`, by handing each method to the part that implements it. */
export async function createSession(context: Context, binding?: HeldBinding): Promise<Session> {
  const connector = createConnector(context);
  const run = createOperations(context, connector);
  const state = createObservable(connector.state(), (error) =>
    context.log.error("listener", error),
  );
  const consulting = createConsulting(context, () => connector.state().kind === "unshared");
  const removeGate = context.agent.holdPrompts?.(holdFor(connector, consulting));
  let watched: ThreadView | undefined;
  let closing: Promise<{ unsent: number }> | undefined;

  context.onChanged(() => state.set(connector.state()));
  await connector.open(run.closed, binding);

  const share = (options: ShareOptions = {}) =>
    run.interruptible("share", options, async (signal) => {
      checkShareOptions(options);
      return connector.share(options, signal);
    });
  const isUnbound = () =>
    !connector.connection && !consulting.wasUsed && connector.state().kind === "unshared";
  const stopWaiting = isUnbound()
    ? shareWhenNew(context, async (how) => isUnbound() && share(how))
    : undefined;

  function folder() {
    const found = connector.connection?.files.folder;
    if (!found) throw noFolder();
    return found;
  }

  function close(timeoutMs: number) {
    const closed = run.last(async () => {
      await connector.stopWaiting();
      const { connection } = connector;
      if (!connection) return { unsent: 0 };
      const { binding } = connection;
      try {
        const unsent = await controls.close(connection, timeoutMs);
        await removeLeftovers(context, binding);
        return { unsent };
      } finally {
        await binding.release();
      }
    });
    removeGate?.();
    stopWaiting?.();
    consulting.close();
    void connector.connection?.halt();
    return closed;
  }

  return {
    get state() {
      return state.get();
    },
    get workspace() {
      return connector.connection?.binding.value.workspace?.directory;
    },
    get folder() {
      return connector.connection?.files.folder;
    },
    subscribe: state.subscribe,

    share,
    preview: (options = {}) =>
      run.reading("preview", options, async (signal) => {
        checkShareOptions(options);
        return connector.preview(options, signal);
      }),
    pause: () =>
      run.stopAtOnce(
        "pause",
        (connection) => connection.pause(),
        ({ connection }) => connection.pause(),
      ),
    resume: () =>
      run.interruptible("resume", {}, async (signal) => {
        const connection = await connector.ensureOpen(run.closed);
        if (!connection) throw notShared();
        run.closed.throwIfAborted();
        if (!signal.aborted) await controls.resume({ context, connection, signal });
      }),
    unshare() {
      const role = connector.connection?.binding.value.role ?? "owner";
      if (role !== "owner") return run.inLine("unshare", controls.unshare);
      const stop = (connection: Connection) => controls.stopSharing(context, connection);
      return run.stopAtOnce("unshare", stop, controls.unshare);
    },
    leave: () => run.aside("leave", controls.leave),

    post: (text, options = {}) => run.inLine("post", (control) => post(control, text, options)),
    previewPost: (text, options = {}) =>
      run.reported("preview", previewPost(context, text, options)),
    keptOutput: (id) => run.reported("output", keptOutput(context, id, run.closed)),
    stopTurn: () => run.aside("stop", controls.stopTurn),
    watch(listener) {
      if (closing || connector.connection?.binding.value.threadId === undefined) throw notShared();
      connector.connection.upload.refresh();
      return connector.connection.display.watch((view, problem) => {
        watched = view;
        listener(view, problem);
      });
    },
    isOwn: (message) => isOwnMessage(message, watched, connector.connection),
    quoteForAgent: (comment) => briefOnComment(comment, watched?.comments ?? []),
    upcoming: () => controls.upcoming(connector.connection),
    leaveOut: (id) => run.aside("context", (control) => controls.leaveOut(control, id)),
    consult: consulting.add,

    approveFiles: (paths) =>
      run.aside("files", ({ connection }) => connection.files.approve(paths)),
    allowFlagged: (paths) => run.aside("files", ({ connection }) => connection.files.allow(paths)),
    versions: async () => (await connector.connection?.files.folder?.versions()) ?? [],
    readVersion: async (id) => folder().readVersion(id),
    restore: async (id) => folder().restore(id),
    isolate: (subagent) => run.aside("isolate", (control) => controls.isolate(control, subagent)),

    retry: () => run.inLine("retry", controls.retry),
    forkAndRestore: () => run.inLine("fork", recovery.forkAndRestore),
    discardChanges: () => run.inLine("discard", recovery.discardChanges),
    startOver: (options = {}) =>
      run.interruptible("start over", options, async (signal) => {
        checkShareOptions(options);
        return recovery.startOver(context, connector, { ...options, signal });
      }),
    async flush(options = {}) {
      if (connector.connection) await run.aside("flush", controls.flush, options);
    },
    close: ({ timeoutMs = 5000 } = {}) => (closing ??= close(timeoutMs)),
  };
}
