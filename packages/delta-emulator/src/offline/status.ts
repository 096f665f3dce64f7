import type { Context } from "../computer/context.ts";
import { CommandError, type Failure } from "../errors.ts";
import type { Thread } from "../thread/access.ts";
import { isUploaded, type ThreadState } from "../thread/state.ts";
import { reachableVersion } from "./knowledge.ts";
import { conversationOf, readPending } from "./pending.ts";

/** A thread's state, with the conversation as this computer has it. */
export function localState(context: Context, { ledger, state }: Thread): ThreadState {
  const pending = readPending(context, state.key);
  if (pending) return { ...state, ...pending.conversation };
  if (!context.settings.offline) return state;
  return { ...state, ...conversationOf(ledger.stateAt(reachableVersion(context, state.key))) };
}

function describeError({ settings }: Context, failure: Failure): object {
  const { error } = CommandError.from(failure).envelope;
  return settings.uploadErrorRetryable === "reported" ? error : { ...error, retryable: undefined };
}

/** The `upload` of a status. */
export function describeUpload(context: Context, state: ThreadState): object | null {
  const { upload } = state;
  if (!upload) return null;
  const unfinished = (hasStarted: boolean, error?: Failure) => ({
    state: error ? "failed" : hasStarted ? "uploading" : "queued",
    organization_id: upload.organizationId,
    error: error ? describeError(context, error) : null,
  });
  if (!isUploaded(state)) return unfinished(upload.doneAt !== null, upload.error);

  const { offline, laterUploads } = context.settings;
  const pending = laterUploads === "reported" && readPending(context, state.key);
  if (pending) return unfinished(!offline && pending.dueAt !== undefined, pending.error);
  return { state: "uploaded", organization_id: null, error: null };
}
