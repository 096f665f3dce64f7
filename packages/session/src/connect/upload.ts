import { DeltaCliError } from "@delta-bridge/delta-cli";
import type { Context } from "../context.ts";
import { producerOf, threadIdOf, type HeldBinding } from "../device/binding.ts";
import { problemOf, SessionError, toSessionError } from "../problems.ts";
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
  let waiting = 0;
  let isStopped = false;
  let nudged = new AbortController();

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
    else if (visibility === "private" && binding.value.role !== "owner")
      await binding.update({ visibility: "private" });
    const mayLag =
      binding.value.role === "owner" && (asked !== localReceipts || options.isOffline());
    return mayLag || binding.value.isAudiencePending ? "queued" : "uploaded";
  }

  const isUnpublished = () => !binding.value.isUploaded || binding.value.isAudiencePending === true;
  const isBehind = () =>
    binding.value.threadId !== undefined && (state !== "uploaded" || isUnpublished());
  const isTimeToAsk = () =>
    waiting > 0 || isUnpublished() || (options.isQuiet() && !options.isOffline());

  async function follow(signal: AbortSignal) {
    for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(waitMs * 1.5, LONGEST_WAIT_MS)) {
      await context.until(isTimeToAsk, signal);
      signal.throwIfAborted();
      nudged = new AbortController();
      try {
        state = await check(signal);
      } catch (error) {
        const isPassing = error instanceof DeltaCliError && error.retryable;
        if (!isPassing && !signal.aborted) state = "failed";
        if (!isPassing) throw error;
        log.error("status", error);
      }
      changed();
      if (!isBehind()) return;
      await clock
        .sleep(waitMs, AbortSignal.any([signal, nudged.signal]))
        .catch(() => (waitMs = FIRST_WAIT_MS));
    }
  }

  const task = createTask(follow, (error) => {
    log.error("upload", error);
    changed();
  });

  function run() {
    if (isStopped || task.failure) return;
    // Receipts can come just as a run is ending.
    void task.start().then(() => isBehind() && run());
  }

  function start() {
    isStopped = false;
    const isDue = isBehind() || (binding.value.role === "member" && !binding.isNew);
    if (isDue) void task.start().then(() => isBehind() && run());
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
    /** Asks for a joined thread's audience and title, which its owner can change at any time. */
    refresh() {
      if (binding.value.role === "member") run();
    },
    /** Call it when Delta has confirmed records that it has only on this computer. */
    onLocalReceipts() {
      localReceipts++;
      if (state === "uploaded") state = "queued";
      run();
    },
    /** Resolves once Delta says that the server has it all. */
    async confirmed(signal: AbortSignal) {
      if (!isBehind()) return;
      waiting++;
      nudged.abort();
      if (!isStopped) start();
      changed();
      await context.until(() => !isBehind() || task.failure !== undefined, signal);
      waiting--;
      signal.throwIfAborted();
      if (isBehind()) throw toSessionError(task.failure);
    },
  };
}
