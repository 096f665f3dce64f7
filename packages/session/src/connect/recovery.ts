import type { ShareOptions } from "../api.ts";
import type { Context } from "../context.ts";
import { sharedFolderOf, threadOf } from "../device/binding.ts";
import { isStopPending } from "../lifecycle.ts";
import { canStartOver, refusal } from "../problems.ts";
import type { Connector } from "./connector.ts";
import type { Control } from "./controls.ts";

// Recovery from failures that a retry cannot fix. The user chooses each of these.

/** A conflict is retried periodically, and does not show during a retry. This waits for its result. */
const RECHECK_MS = 5000;

async function requireConflict({ context, connection, signal }: Control) {
  const isKnown = () => connection.failure() !== undefined || !connection.binding.value.wasRejected;
  await context.until(isKnown, AbortSignal.any([signal, AbortSignal.timeout(RECHECK_MS)]));
  if (connection.failureCode() === "reload_required") return;
  const cause = "Delta has not refused any offline changes of this thread.";
  throw refusal("no_conflict", cause, "There is nothing to do.");
}

export async function discardChanges(control: Control) {
  await requireConflict(control);
  await discard(control);
}

async function discard({ context, connection, signal }: Control) {
  await context.delta.discardThread(threadOf(connection.binding), { signal });
  await connection.retry();
}

export async function forkAndRestore(control: Control) {
  const { context, connection, signal } = control;
  await requireConflict(control);
  const fork = await context.delta.forkThread(threadOf(connection.binding), { signal });
  await discard(control);
  return { threadId: fork.thread_id, name: fork.name ?? null };
}

export async function startOver(
  context: Context,
  connector: Connector,
  options: ShareOptions & { signal: AbortSignal },
) {
  const { agent, source, bindings } = context;
  const { connection } = connector;
  const state = connector.state();
  const code = connection
    ? (connection.failureCode() ?? connector.shareFailure?.code)
    : state.kind === "unavailable" && state.problem.code;
  if (!code || !canStartOver({ code })) {
    throw refusal("no_dead_end", "This chat can go on in its thread.", "Retry instead.");
  }
  // A stored chat is exported anew. A live one's past may hold what the user kept back.
  const isLive = agent.subscribe !== undefined;
  if (!connection) {
    if (connector.isJoined)
      throw refusal(code, "What this chat knew of its thread is gone.", "Join the thread again.");
    await bindings.forget({ source, scope: (await context.scope()).key, chatId: agent.chatId });
    return connector.share({ history: !isLive, ...options }, options.signal);
  }

  const { role, visibility, invited, inviting = [] } = connection.binding.value;
  if (role !== "owner") return connection.renew().then(() => null);
  const { signal } = options;
  const how = {
    // Only Delta's app can open a thread to anyone with the link.
    visibility: visibility === "unlisted" ? "private" : visibility,
    invite: [...invited, ...inviting],
    files: isLive ? sharedFolderOf(connection.binding.value) : undefined,
    ...options,
  };
  // Check first, so that a foreseeable failure leaves the chat bound to its old thread.
  await connector.checkKnown(connection, how, signal);
  // The old thread is about to be forgotten, so it must first lose the folder.
  await connection.binding.apply({ type: "folder_dropped" });
  await connection.wishes.tried(signal);
  if (isStopPending(connection.binding.value))
    throw connection.wishes.failure ?? connection.wishes.outage ?? signal.reason;
  await connection.renew({ isNewThread: true, withUnsent: isLive });
  return connector.share(how, signal);
}
