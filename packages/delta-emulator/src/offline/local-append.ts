import { applyBatch, type Batch } from "../append/apply-batch.ts";
import type { Context } from "../computer/context.ts";
import { CommandError } from "../errors.ts";
import { changeThread, type Thread } from "../thread/access.ts";
import { isUploaded } from "../thread/state.ts";
import { isBehind, reachableVersion } from "./knowledge.ts";
import { conversationOf, isRecord, pendingLedger, readPending, type Pending } from "./pending.ts";

/**
 * Whether a record must wait on this computer instead of going to the server. It always does while
 * earlier records are waiting.
 */
export function staysLocal(context: Context, { state }: Thread): boolean {
  const { offline, holdUploads, uploadFailure } = context.settings;
  if (offline || readPending(context, state.key)) return true;
  return isUploaded(state) && (holdUploads || uploadFailure !== null);
}

function branchOff(context: Context, { ledger, state: { key } }: Thread): Pending {
  const baseVersion = reachableVersion(context, key);
  const base = ledger.stateAt(baseVersion);
  if (context.settings.offline && isBehind(context, base)) {
    const message = "the thread must catch up with the server first";
    throw new CommandError("failed", message, { reason: "catching_up", retryable: true });
  }
  const since = pendingLedger(context, key).version();
  return { user: context.user, baseVersion, since, conversation: conversationOf(base) };
}

/** Applies a batch to this computer's copy of the thread alone. */
export function appendLocally(thread: Thread, batch: Batch) {
  const { context } = batch;
  const ledger = pendingLedger(context, thread.state.key);
  const { result, version } = ledger.commit((stored) => {
    const pending = stored ?? branchOff(context, thread);
    const result = applyBatch(
      { ...thread.state, ...pending.conversation },
      { ...batch, unsaved: () => ledger.events(pending.since), beforeIdle: () => undefined },
    );
    const events = result.events.filter(
      (event) => event.type === "turn" || (isRecord(event) && !event.isResend),
    );
    const next = { ...pending, conversation: conversationOf(result.state) };
    return { state: stored || events.length > 0 ? next : null, events, result };
  });

  // Rejections are saved for `emulator.rejections` to report. They are not part of the
  // conversation.
  const events = result.events.filter(({ type }) => type === "rejection");
  if (events.length > 0) changeThread(context, thread, (state) => ({ state, events }));
  return { ...result, version };
}
