import type { Subagent } from "@delta-bridge/acp-records";
import type { Context } from "../context.ts";
import { isConnected, threadOf } from "../device/binding.ts";
import { detachCheckout } from "../files/attach.ts";
import { refusal } from "../problems.ts";
import { makePrivate } from "./audience.ts";
import type { Connection } from "./connection.ts";
import { createThread } from "./create-thread.ts";

// What a user can do with a chat that has a thread.

export interface Control {
  context: Context;
  connection: Connection;
  signal: AbortSignal;
}

export function requireConnected({ binding }: Connection) {
  if (isConnected(binding.value)) return;
  throw refusal("not_shared", "This chat is not connected to a thread.", "Share or join again.");
}

export function requireOwner({ binding }: Connection) {
  if (binding.value.role === "owner") return;
  const cure = "Ask its owner to change who sees it. To disconnect from it, leave it.";
  throw refusal("not_owner", "This thread was joined, not shared from here.", cure);
}

/** Starts, or starts again, to record. */
export async function startRecording({ agent }: Context, { binding, apply }: Connection) {
  // This is the user's word that the conversation now in the chat belongs in this thread.
  const { conversationId = binding.value.conversationId } = agent;
  await Promise.all([binding.note({ conversationId }), apply({ type: "resumed" })]);
}

export async function resume({ context, connection }: Control) {
  requireConnected(connection);
  if (connection.binding.value.mode === "paused") await startRecording(context, connection);
}

/** Takes the checkout off the thread, which another chat's mount would otherwise go on feeding. */
export async function withdrawFiles(
  { delta }: Context,
  { files, binding }: Connection,
  signal: AbortSignal,
) {
  await files.stop();
  await detachCheckout(delta, binding, signal);
}

export async function unshare({ context, connection, signal }: Control) {
  requireOwner(connection);
  const { binding, upload, isolations } = connection;
  await Promise.all([connection.pause(), upload.stop(), isolations.close()]);
  await binding.apply({ type: "organization_given_up" });
  await makePrivate(context, binding, signal).finally(connection.reconcile);
  await withdrawFiles(context, connection, signal);
}

export async function leave({ context, connection }: Control) {
  const { binding, isolations, display } = connection;
  if (binding.value.role === "owner") {
    throw refusal("is_owner", "This thread was shared from here.", "Stop sharing it instead.");
  }
  const left = connection.apply({ type: "left" });
  // Its folder is about to be deleted.
  if (binding.value.workspace?.isMounted) context.agent.stop?.();
  await Promise.all([left, isolations.close(), display.close()]);
}

export async function retry({ context, connection, signal }: Control) {
  if (connection.upload.failure) await createThread(context, connection.binding, signal);
  connection.retry();
  await connection.display.refresh();
}

export const upcoming = (connection: Connection | undefined) =>
  connection?.inbox.upcoming(connection.watcher.view) ?? { items: [], leftOut: 0 };

export const leaveOut = ({ connection: { inbox, watcher } }: Control, id: string) =>
  inbox.leaveOut(watcher.view, id);

export async function stopTurn({ context, connection, signal }: Control) {
  requireConnected(connection);
  const { writer, binding } = connection;
  // Our own turn ends with its last words and its `idle`, which a Stop from Delta would fence.
  const isOurs = writer.numbering.progress.turn !== undefined && !connection.takeover.state;
  if (isOurs && context.agent.stop) context.agent.stop();
  else await context.delta.stopThread(threadOf(binding), { signal });
}

export async function isolate({ connection, signal }: Control, subagent: Subagent) {
  requireConnected(connection);
  const { writer, binding } = connection;
  const child = await writer.subagents.reference({ ...subagent, files: "isolated" }, signal);
  const parent = threadOf(binding);
  return connection.isolations.add({
    parent,
    child: child.reference,
    owner: child.externalId,
    signal,
  });
}

export async function flush({ connection, signal }: Control) {
  await (await connection.settledWriter()).drained(signal);
  await connection.upload.confirmed(signal);
}

/** Closing is never refused: a deadline that has passed is no wait, and `Infinity` the longest. */
const asDelay = (ms: number) => (ms > 0 ? Math.min(Math.ceil(ms), 2 ** 31 - 1) : 0);

/** Resolves to the number of records that are left for next time. The binding stays held. */
export async function close({ halt, settledWriter }: Connection, timeoutMs: number) {
  const halted = halt();
  const writer = await settledWriter();
  await Promise.allSettled([halted, writer.drained(AbortSignal.timeout(asDelay(timeoutMs)))]);
  await writer.close();
  return writer.unsent;
}
