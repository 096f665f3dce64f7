import { DeltaCliError } from "@delta-bridge/delta-cli";
import type { Context } from "../context.ts";
import type { Delivered } from "../deliver/send.ts";
import { producerOf, threadIdOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { wanted } from "../lifecycle.ts";
import { problemOf, SessionError, toSessionError } from "../problems.ts";
import type { UploadState } from "../state.ts";
import { createTask } from "../task.ts";
import { openToOrganization } from "./audience.ts";

const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 30_000;

export interface UploadOptions {
  /** Asking costs a process, so it waits until no more records are about to follow. */
  isQuiet: () => boolean;
  /** Delta's word that a thread is uploaded may be about its first upload only. */
  isOffline: () => boolean;
  /** Why the watch has given up. Only a watch can tell that an outage is over. */
  watchFailure: () => unknown;
  onFirstUpload: () => void;
}

/** Follows what Delta holds only on this computer to the server. No frame announces that. */
export function trackUpload(context: Context, binding: HeldBinding, options: UploadOptions) {
  const { delta, clock, log, changed } = context;
  let reported: UploadState = binding.value.role === "owner" ? "queued" : "uploaded";
  /** The producers whose last receipt was a local one, since Delta last said `uploaded`. */
  const unconfirmed = new Set<string>();
  const state = () => (reported === "uploaded" && unconfirmed.size > 0 ? "queued" : reported);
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
    if (url !== null) await binding.apply({ type: "link_seen", url, title: title ?? undefined });
    if (upload?.state === "failed" && !upload.error?.retryable) {
      const cause = `Delta could not upload the thread: ${upload.error?.message ?? "no reason given"}`;
      throw new SessionError(problemOf(upload.error?.code ?? "failed", cause));
    }
    if (upload?.state === "failed") return "failed";
    if (upload?.state === "uploading") return "uploading";
    if (url === null || (upload !== null && upload.state !== "uploaded")) return "queued";

    if (!binding.value.isUploaded) {
      await binding.apply({ type: "upload_seen" });
      options.onFirstUpload();
    }
    if (wanted(binding.value).organization) await openToOrganization(context, binding, signal);
    else if (visibility === "organization" || visibility === "private")
      await binding.apply({
        type: "audience_seen",
        visibility: visibility === "private" ? "private" : "organization",
      });
    const mayLag =
      binding.value.role === "owner" && (asked !== localReceipts || options.isOffline());
    if (mayLag || wanted(binding.value).organization) return "queued";
    unconfirmed.clear();
    return "uploaded";
  }

  const isUnpublished = () => !binding.value.isUploaded || wanted(binding.value).organization;
  const isBehind = () =>
    binding.value.threadId !== undefined && (state() !== "uploaded" || isUnpublished());
  const isTimeToAsk = () =>
    waiting > 0 || isUnpublished() || (options.isQuiet() && !options.isOffline());

  async function follow(signal: AbortSignal) {
    for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(waitMs * 1.5, LONGEST_WAIT_MS)) {
      const wasBehind = isBehind();
      await context.until(isTimeToAsk, signal);
      signal.throwIfAborted();
      // The server's receipt for the last batch has answered the question.
      if (wasBehind && !isBehind()) return;
      nudged = new AbortController();
      try {
        reported = await check(signal);
      } catch (error) {
        const isPassing = error instanceof DeltaCliError && error.retryable;
        if (!isPassing && !signal.aborted) reported = "failed";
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

  // Receipts can come just as a run is ending.
  const launch = () => void task.start().then(() => isBehind() && run());

  function run() {
    if (!isStopped && !task.failure) launch();
  }

  function start() {
    isStopped = false;
    if (isBehind() || (binding.value.role === "member" && !binding.isNew)) launch();
  }

  return {
    get state() {
      return state();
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
    onDelivered({ externalId, acknowledged }: Delivered) {
      if (acknowledged === "server") {
        unconfirmed.delete(externalId);
      } else {
        localReceipts++;
        unconfirmed.add(externalId);
        run();
      }
    },
    /** Resolves once Delta says that the server has it all. */
    async confirmed(signal: AbortSignal) {
      if (!isBehind()) return;
      waiting++;
      nudged.abort();
      if (!isStopped) start();
      changed();
      const failure = () => task.failure ?? (options.isOffline() && options.watchFailure());
      await context.until(() => !isBehind() || Boolean(failure()), signal);
      waiting--;
      signal.throwIfAborted();
      if (isBehind()) throw toSessionError(failure());
    },
  };
}
