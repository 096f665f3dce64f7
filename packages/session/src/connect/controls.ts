import { randomUUID } from "node:crypto";
import type { Subagent } from "@delta-bridge/acp-records";
import type { Context } from "../context.ts";
import { isConnected, threadOf } from "../device/binding.ts";
import { holdsRecords, wanted } from "../lifecycle.ts";
import { refusal } from "../problems.ts";
import type { Connection } from "./connection.ts";

// What a user can do with a chat that has a thread.

const PATIENCE_MS = 15_000;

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
  // By resuming, the user confirms that the chat's current conversation belongs in this thread.
  const { conversationId = binding.value.conversationId } = agent;
  await Promise.all([binding.note({ conversationId }), apply({ type: "resumed" })]);
}

export async function resume({ context, connection }: Control) {
  requireConnected(connection);
  if (connection.binding.value.mode === "paused") await startRecording(context, connection);
}

/** Stops recording synchronously. What Delta must still be told is saved, and sent later. */
export async function stopSharing({ agent }: Context, connection: Connection) {
  requireOwner(connection);
  const { binding, apply } = connection;
  const { mode, isLive = agent.subscribe !== undefined } = binding.value;
  return apply({
    type: "stopped",
    nextProducerId: isLive && mode !== "off" ? randomUUID() : undefined,
  });
}

/** Stops sharing and tries once to tell Delta, so that a user who is online sees no pending stop. */
export async function unshare({ context, connection, signal }: Control) {
  requireOwner(connection);
  const { wishes } = connection;
  await wishes.stop();
  // Once more, since a share that was under way may have got further meanwhile.
  await stopSharing(context, connection);
  await withinPatience(context, signal, (patience) => wishes.tried(patience));
}

/** Waits up to `PATIENCE_MS` for Delta. After that the work continues in the background. */
export async function withinPatience(
  { clock }: Context,
  signal: AbortSignal,
  wait: (signal: AbortSignal) => Promise<void>,
) {
  const waited = new AbortController();
  const giveUp = () => waited.abort();
  clock.sleep(PATIENCE_MS, waited.signal).then(giveUp, giveUp);
  await wait(AbortSignal.any([signal, waited.signal])).finally(giveUp);
}

export async function leave({ connection }: Control) {
  const { binding, isolations, display, upload } = connection;
  if (binding.value.role === "owner") {
    throw refusal("is_owner", "This thread was shared from here.", "Stop sharing it instead.");
  }
  // `apply` restarts the upload checks if records are still being delivered.
  const stops = [upload.stop(), isolations.close(), display.close()];
  await Promise.all([...stops, connection.apply({ type: "left" })]);
}

export async function retry({ connection, signal }: Control) {
  connection.upload.refresh();
  await connection.retry(signal);
  // A chat that has stopped asks Delta nothing by itself.
  const { mode, role, threadId } = connection.binding.value;
  const isStopped = mode === "off" && role === "owner" && threadId !== undefined;
  if (isStopped) await connection.upload.look(signal);
  await connection.display.refresh();
}

export const upcoming = (connection: Connection | undefined) =>
  connection?.inbox.upcoming(connection.watcher.view) ?? { items: [], leftOut: 0 };

export const leaveOut = ({ connection: { inbox, watcher } }: Control, id: string) =>
  inbox.leaveOut(watcher.view, id);

export async function stopTurn({ context, connection, signal }: Control) {
  requireConnected(connection);
  const { writer, binding } = connection;
  // For our own turn, stop the agent. After `thread stop`, Delta would ignore its last records.
  const isOurs = writer.numbering.progress.turn !== undefined && !connection.takeover.state;
  if (isOurs && context.agent.stop) context.agent.stop();
  else await context.delta.stopThread(threadOf(binding), { signal });
}

export async function isolate({ connection, signal }: Control, subagent: Subagent) {
  requireConnected(connection);
  const { writer, binding } = connection;
  const child = await writer.subagents.reference({ ...subagent, files: "isolated" }, signal);
  const parent = threadOf(binding);
  await connection.files.flush();
  return connection.isolations.add({
    parent,
    child: child.reference,
    owner: child.externalId,
    signal,
  });
}

export async function flush({ connection, signal }: Control) {
  const { binding, writing, upload, wishes } = connection;
  // Records are held until a pending stop is done, so throw its failure instead of waiting for ever.
  if (holdsRecords(binding.value)) await wishes.fulfilled(signal);
  if (wanted(binding.value).delivers) {
    await (await writing.settled()).drained(signal);
    await upload.confirmed(signal);
  }
  await wishes.fulfilled(signal);
}

/** Clamps a timeout to what a timer accepts, so that no value makes closing throw. */
const asDelay = (ms: number) => (ms > 0 ? Math.min(Math.ceil(ms), 2 ** 31 - 1) : 0);

/** Resolves to the number of records that are left for next time. The binding stays held. */
export async function close({ binding, halt, writing }: Connection, timeoutMs: number) {
  const halted = halt();
  const writer = await writing.settled();
  const { delivers } = wanted(binding.value);
  await Promise.allSettled([
    halted,
    delivers && writer.drained(AbortSignal.timeout(asDelay(timeoutMs))),
  ]);
  await writer.close();
  return delivers ? writer.unsent : 0;
}
