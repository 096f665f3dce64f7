import { applyBatch } from "../append/apply-batch.ts";
import { isSignedIn, type Context } from "../computer/context.ts";
import { CommandError } from "../errors.ts";
import { listFolder } from "../storage/files.ts";
import { flushCheckouts } from "../sync/flush.ts";
import { changeThread, type Thread } from "../thread/access.ts";
import type { ThreadEvent } from "../thread/events.ts";
import { currentState } from "../thread/family.ts";
import { canonicalId } from "../thread/ids.ts";
import { isUploaded, threadLedger, type ThreadState } from "../thread/state.ts";
import { resumeFirstUploads } from "./first-upload.ts";
import { othersChanges } from "./knowledge.ts";
import { isRecord, isRejected, pendingFolder, pendingLedger } from "./pending.ts";
import { readPending, rejection, type Pending } from "./pending.ts";

type Waiting = NonNullable<ReturnType<typeof readPending>>;
type Progress = Pick<Pending, "dueAt" | "error">;

/**
 * Does the uploading that Delta's app would do in the background. The emulator has no app, so every
 * command, watch and mount calls this.
 */
export function uploadInBackground(context: Context): void {
  if (context.settings.offline || !isSignedIn(context)) return;
  for (const key of listFolder(pendingFolder(context))) uploadPending(context, key);
  resumeFirstUploads(context);
}

/** Sends a thread's pending records if they are due. An `urgent` upload is not held or delayed. */
export function uploadPending(context: Context, key: string, { urgent = false } = {}): void {
  const pending = readPending(context, key);
  if (pending?.user !== context.user || isRejected(pending)) return;
  const { holdUploads, uploadFailure, linkDelayMs } = context.settings;
  const ledger = threadLedger(context.server, key);
  const thread = { id: canonicalId(key), ledger, state: currentState(context.server, ledger) };

  // Until its first upload, a thread exists only on this computer, so it can take the records at
  // once.
  const isRemote = isUploaded(thread.state);
  if (isRemote && holdUploads && !urgent) return;
  const dueAt = pending.dueAt ?? Date.now() + linkDelayMs;
  const note = (progress: Progress) => noteProgress(context, key, pending, progress);
  try {
    if (isRemote && uploadFailure) note({ error: uploadFailure });
    else if (isRemote && dueAt > Date.now() && !urgent) note({ dueAt });
    else deliver(context, thread, pending);
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    note({ error: error.failure });
  }
}

function noteProgress(context: Context, key: string, known: Progress, { dueAt, error }: Progress) {
  if (JSON.stringify([dueAt, error]) === JSON.stringify([known.dueAt, known.error])) return;
  pendingLedger(context, key).commit((state) => ({
    state: state ? { ...state, dueAt, error } : null,
  }));
}

/**
 * Moves pending records to the server. The server notes which it has received, so a race or a kill
 * before they are cleared here duplicates nothing.
 */
function deliver(context: Context, thread: Thread, pending: Waiting): void {
  const { home, settings } = context;
  const base = thread.ledger.stateAt(pending.baseVersion);
  changeThread(context, thread, (state) => {
    const received = state.received?.[home] ?? 0;
    const local = pending.events(received);
    const hasMovedOn = othersChanges(context, state) > othersChanges(context, base);
    if (local.length > 0 && hasMovedOn && settings.offlineConflict === "rejected") {
      throw CommandError.from(rejection);
    }
    state.received = { ...state.received, [home]: Math.max(received, pending.version) };
    return { state, events: applyAgain(context, { ...thread, state }, pending, local) };
  });

  const ledger = pendingLedger(context, thread.state.key);
  // Records that came meanwhile wait for the next upload.
  ledger.commit((state = null) => ({
    state: [...ledger.events(pending.version)].length > 0 ? state : null,
  }));
}

/** The server judges each record afresh, against the thread as it is now. */
function applyAgain(context: Context, thread: Thread, pending: Pending, local: ThreadEvent[]) {
  const events: ThreadEvent[] = [];
  for (const { producer: key, producerName, line } of local.filter(isRecord)) {
    const producer = pending.conversation.producers[key];
    if (!producer) throw new Error(`a pending record has the unknown producer ${key}`);
    const result = applyBatch(thread.state, {
      context: { ...context, settings: { ...context.settings, refusedRecords: [] } },
      ledger: thread.ledger,
      unsaved: () => events,
      producerId: { key, ...producer },
      producerName,
      lines: [Buffer.from(line)],
      beforeIdle: (state: ThreadState) => flushCheckouts(context, state.worktrees),
    });
    if (result.error) throw CommandError.from(rejection);
    events.push(...result.events);
  }
  return events;
}
