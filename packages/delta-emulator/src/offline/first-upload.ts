import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Context } from "../computer/context.ts";
import { isRetryable } from "../errors.ts";
import { listFolder, replaceFile } from "../storage/files.ts";
import { threadLedger, type Upload } from "../thread/state.ts";

/** Starts a thread's first upload, or makes it fail, unless it has to wait. */
export function attemptUpload({ settings }: Context, upload: Upload): Upload {
  const { offline, holdUploads, uploadFailure, linkDelayMs } = settings;
  if (upload.doneAt !== null || offline || holdUploads) return upload;
  if (uploadFailure) return { ...upload, error: uploadFailure };
  return { ...upload, error: undefined, doneAt: Date.now() + linkDelayMs };
}

const queueIn = ({ home }: Context) => join(home, "uploads");

export const queueUpload = (context: Context, key: string): void =>
  replaceFile(join(queueIn(context), key), "");

/**
 * Retries queued first uploads. One with a permanent error waits until `thread create` is repeated.
 */
export function resumeFirstUploads(context: Context): void {
  for (const key of listFolder(queueIn(context))) {
    const ledger = threadLedger(context.server, key);
    const found = ledger.read();
    if (!found?.upload || found.owner !== context.user) continue;
    const { doneAt, error } = found.upload;
    if (doneAt !== null) rmSync(join(queueIn(context), key), { force: true });
    const next = attemptUpload(context, found.upload);
    const isUnchanged = JSON.stringify(next) === JSON.stringify(found.upload);
    if (isUnchanged || (error && !isRetryable(error))) continue;
    ledger.commit((state = found) => ({
      state: { ...state, upload: state.upload && attemptUpload(context, state.upload) },
    }));
  }
}
