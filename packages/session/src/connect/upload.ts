import { backoffMs } from "@delta-bridge/outbox";
import type { Context } from "../context.ts";
import type { Delivered } from "../deliver/send.ts";
import { isConnected, producerOf, threadOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { isPassing, problemOf, SessionError, toSessionError } from "../problems.ts";
import type { Audience, UploadState } from "../state.ts";
import { createTask } from "../task.ts";
import { createThread } from "./create-thread.ts";

const NEEDS_THE_USER = /^(?:reload_required|wrong_account|organization_\w+)$/;
const BACKOFF = { firstRetryMs: 100, maxRetryMs: 30_000 };

/** An audience that we do not know is taken for the widest, so that it is never understated. */
export const audienceOf = (visibility: string | null): Audience | undefined =>
  visibility === null
    ? undefined
    : visibility === "private"
      ? "private"
      : visibility === "organization"
        ? "organization"
        : "unlisted";

export interface UploadOptions {
  /** Asking costs a process, so it waits until no more records are about to follow. */
  isQuiet: () => boolean;
  /** The number of the chat's next record. */
  nextSequence: () => number;
  /** While offline, Delta's `uploaded` may refer to the thread's first upload only. */
  isOffline: () => boolean;
  /** Why the watch has given up. Only a watch can tell that an outage is over. */
  watchFailure: () => unknown;
}

/** Asks `thread status` for what a watch does not report: the upload, link, title and audience. */
export function trackUpload(context: Context, binding: HeldBinding, options: UploadOptions) {
  const { delta, clock, log, changed } = context;
  let reported: UploadState = binding.value.role === "owner" ? "queued" : "uploaded";
  /** The producers whose last receipt was a local one, since Delta last said `uploaded`. */
  const unconfirmed = new Set<string>();
  const state = () => (reported === "uploaded" && unconfirmed.size > 0 ? "queued" : reported);
  let localReceipts = 0;
  let waiting = 0;
  let isStopped = false;
  /** The audience can be changed in Delta at any time. */
  let isOutOfDate =
    !binding.isNew && binding.value.mode !== "off" && context.agent.subscribe !== undefined;
  let onLearned: (() => void) | undefined;
  /** An error that blocks the upload until the user acts, although Delta keeps trying. */
  let refusal: SessionError | undefined;
  let nudged = new AbortController();

  /** Asks once, and saves the link, the title and the audience. */
  async function look(signal: AbortSignal) {
    const before = binding.value;
    const status = await delta.status(threadOf(binding), { ...producerOf(binding), signal });
    const { url, title, visibility } = status;
    if (url !== null) await binding.apply({ type: "link_seen", url, title: title ?? undefined });
    // If we changed the audience while asking, the answer may be out of date.
    const isCurrent =
      !before.isAudiencePending &&
      before.isUnsharePending === binding.value.isUnsharePending &&
      before.visibility === binding.value.visibility;
    const audience = audienceOf(visibility);
    if (audience && isCurrent) await binding.apply({ type: "audience_seen", visibility: audience });
    return status;
  }

  async function check(signal: AbortSignal): Promise<UploadState> {
    const asked = localReceipts;
    const quietAt = options.isQuiet() ? options.nextSequence() : undefined;
    const wasOutOfDate = isOutOfDate;
    isOutOfDate = false;
    const { url, upload, producer } = await look(signal).catch((error: unknown) => {
      isOutOfDate ||= wasOutOfDate;
      throw error;
    });
    refusal = undefined;
    if (upload?.state === "failed" && upload.error) {
      const { code, message, retryable } = upload.error;
      const error = new SessionError(
        problemOf(code, `Delta could not upload the thread: ${message}`),
      );
      // Unless Delta says otherwise, it goes on trying by itself, and so we go on asking.
      if (retryable === false) throw error;
      if (retryable === undefined && NEEDS_THE_USER.test(code)) refusal = error;
      // Delta may have set the upload aside, and this starts it again.
      else if (!retryable && binding.value.role === "owner")
        await createThread(context, binding, signal);
    }
    if (upload?.state === "failed") return "failed";
    if (upload?.state === "uploading") return "uploading";
    // A subthread that was joined may never have a link.
    const awaitsLink = url === null && binding.value.role === "owner";
    if (awaitsLink || (upload !== null && upload.state !== "uploaded")) return "queued";

    if (!binding.value.isUploaded) {
      await binding.apply({ type: "upload_seen" });
      onLearned?.();
    }
    // A discard can take the end of a turn, and the thread would then stay busy.
    if (producer?.turn?.status === "running" && options.nextSequence() === quietAt) {
      await binding.apply({ type: "turn_stranded", producerId: producerOf(binding).externalId });
      onLearned?.();
    }
    const mayLag =
      binding.value.role === "owner" && (asked !== localReceipts || options.isOffline());
    if (mayLag) return "queued";
    unconfirmed.clear();
    return "uploaded";
  }

  const isUnpublished = () => !binding.value.isUploaded;
  const isBehind = () =>
    binding.value.threadId !== undefined && (state() !== "uploaded" || isUnpublished());
  const hasQuestion = () =>
    isBehind() ||
    (isOutOfDate && binding.value.threadId !== undefined && isConnected(binding.value));
  const isTimeToAsk = () =>
    waiting > 0 || isUnpublished() || (options.isQuiet() && !options.isOffline());

  async function follow(signal: AbortSignal) {
    for (let asked = 1; ; asked++) {
      await context.until(isTimeToAsk, signal);
      signal.throwIfAborted();
      // The server's receipt for the last batch may have answered the question.
      if (!hasQuestion()) return;
      nudged = new AbortController();
      try {
        reported = await check(signal);
      } catch (error) {
        if (!isPassing(error) && !signal.aborted) reported = "failed";
        if (!isPassing(error)) throw error;
        log.error("status", error);
      }
      changed();
      if (!hasQuestion()) return;
      await clock
        .sleep(backoffMs(asked, BACKOFF), AbortSignal.any([signal, nudged.signal]))
        .catch(() => (asked = 0));
    }
  }

  const task = createTask(follow, (error) => {
    log.error("upload", error);
    changed();
  });

  const failure = () => task.failure ?? refusal;
  // Receipts can come just as a run is ending.
  const launch = () => void task.start().then(() => hasQuestion() && run());

  function run() {
    if (!isStopped && !task.failure) launch();
  }

  function start() {
    isStopped = false;
    if (refusal) nudged.abort();
    refusal = undefined;
    if (hasQuestion()) launch();
  }

  return {
    get state() {
      return state();
    },
    get failure() {
      return failure();
    },
    look,
    start,
    stop() {
      isStopped = true;
      refusal = undefined;
      return task.stop();
    },
    /** Asks for the audience and the title, once nothing more is about to be sent. */
    refresh() {
      isOutOfDate = true;
      run();
    },
    /** Calls `listener` when a status has changed the binding in a way that needs action. */
    onLearned: (listener: () => void) => void (onLearned = listener),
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
      const cause = () => failure() ?? (options.isOffline() && options.watchFailure());
      await context.until(() => !isBehind() || Boolean(cause()), signal);
      waiting--;
      signal.throwIfAborted();
      if (isBehind()) throw toSessionError(cause());
    },
  };
}
