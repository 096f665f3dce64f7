import { DeltaCliError } from "@delta-bridge/delta-cli";
import type { Context } from "../context.ts";
import { producerOf, threadIdOf, type HeldBinding } from "../device/binding.ts";
import { problemOf, SessionError } from "../problems.ts";
import type { UploadState } from "../state.ts";
import { createTask } from "../task.ts";
import { openToOrganization } from "./audience.ts";

const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 30_000;

/** Safe to repeat: Delta answers with the same thread, and restarts an upload that has stalled. */
export async function createThread({ delta }: Context, binding: HeldBinding, signal: AbortSignal) {
  const { source, organization, externalId, creatorId = externalId } = binding.value;
  // Always private at first: the audience is let in once the thread is whole.
  const intent = organization ? ({ organization, visibility: "private" } as const) : undefined;
  const created = await delta.createThread({ source, externalId: creatorId, intent, signal });
  await binding.update({ threadId: created.thread_id });
}

export interface UploadOptions {
  /** Asking costs a process, so it waits until no more records are about to follow. */
  isQuiet: () => boolean;
  /** Delta's word that a thread is uploaded may be about its first upload only. */
  isOffline: () => boolean;
  onFirstUpload: () => void;
}

/** Follows what Delta holds only on this computer to the server. No frame announces that. */
export function trackUpload(context: Context, binding: HeldBinding, options: UploadOptions) {
  const { delta, clock, log, changed } = context;
  let state: UploadState = binding.value.role === "owner" ? "queued" : "uploaded";
  let localReceipts = 0;

  async function check(signal: AbortSignal): Promise<UploadState> {
    const asked = localReceipts;
    const { url, title, upload, visibility } = await delta.status(threadIdOf(binding), {
      ...producerOf(binding),
      signal,
    });
    if (url !== null) await binding.update({ url, title: title ?? undefined });
    if (upload?.state === "failed" && !upload.error?.retryable) {
      const cause = `Delta could not upload the thread: ${upload.error?.message ?? "no reason given"}`;
      throw new SessionError(problemOf(upload.error?.code ?? "failed", cause));
    }
    if (upload?.state === "failed") return "failed";
    if (upload?.state === "uploading") return "uploading";
    if (url === null || (upload !== null && upload.state !== "uploaded")) return "queued";

    if (!binding.value.isUploaded) {
      await binding.update({ isUploaded: true });
      options.onFirstUpload();
    }
    if (binding.value.isAudiencePending) await openToOrganization(context, binding, signal);
    else if (visibility === "organization") await binding.update({ visibility: "organization" });
    const isBehind =
      asked !== localReceipts || options.isOffline() || binding.value.isAudiencePending;
    return isBehind ? "queued" : "uploaded";
  }

  async function follow(signal: AbortSignal, isUrgent: () => boolean) {
    for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(waitMs * 1.5, LONGEST_WAIT_MS)) {
      await context.until(() => isUrgent() || (options.isQuiet() && !options.isOffline()), signal);
      signal.throwIfAborted();
      try {
        state = await check(signal);
      } catch (error) {
        const isPassing = error instanceof DeltaCliError && error.retryable;
        if (!isPassing && !signal.aborted) state = "failed";
        if (!isPassing) throw error;
        log.error("status", error);
      }
      changed();
      if (state === "uploaded") return;
      await clock.sleep(waitMs, signal);
    }
  }

  const isUnpublished = () => !binding.value.isUploaded || binding.value.isAudiencePending === true;
  const task = createTask(
    (signal) => follow(signal, isUnpublished),
    (error) => {
      log.error("upload", error);
      changed();
    },
  );
  let isStopped = false;

  function start() {
    isStopped = false;
    if (binding.value.threadId !== undefined && (state !== "uploaded" || isUnpublished()))
      void task.start();
  }

  return {
    get state() {
      return state;
    },
    get failure() {
      return task.failure;
    },
    start,
    stop() {
      isStopped = true;
      return task.stop();
    },
    /** Call it when Delta has confirmed records that it has only on this computer. */
    onLocalReceipts() {
      localReceipts++;
      if (state === "uploaded") state = "queued";
      if (!isStopped && !task.failure) start();
    },
    /** Resolves once Delta says that the server has it all. */
    async confirmed(signal: AbortSignal) {
      if (binding.value.threadId !== undefined && state !== "uploaded")
        await follow(signal, () => true);
    },
  };
}
