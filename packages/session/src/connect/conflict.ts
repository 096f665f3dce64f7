import type { Context } from "../context.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { createTask } from "../task.ts";

/** Delta does not tell us when the user resolves the conflict in its app, so we poll. */
const RETRY_EVERY_MS = 10_000;

export interface ConflictOptions {
  /** The code of what has stopped delivery or the upload, if anything has. */
  failureCode: () => string | undefined;
  retry: () => Promise<void>;
  /** Goes on in the same thread under a new producer id. */
  renew: () => Promise<void>;
}

/** Handles Delta's refusal of offline changes: retries until it is resolved, then renumbers. */
export function superviseConflict(
  context: Context,
  binding: HeldBinding,
  options: ConflictOptions,
) {
  const { failureCode, retry, renew } = options;
  const onError = (error: unknown) => context.log.error("conflict", error);
  const poll = createTask(async (signal) => {
    while (failureCode() === "reload_required") {
      await context.clock.sleep(RETRY_EVERY_MS, signal);
      await retry();
    }
  }, onError);
  /** Covers the moment after `wasRejected` is cleared and before the stalled outbox is replaced. */
  let isRenumbering = false;
  const renumbering = createTask(() => {
    isRenumbering = true;
    return renew().finally(() => (isRenumbering = false));
  }, onError);
  let isStopped = false;

  /** Whether to renumber. A discard removes confirmed records, and may leave their numbers unusable. */
  function isMending() {
    if (isStopped || renumbering.failure) return false;
    if (!binding.value.wasRejected && !isRenumbering) return false;
    return failureCode() === "sequence_gap" || failureCode() === "sequence_mismatch";
  }

  context.onChanged(() => {
    const code = isStopped ? undefined : failureCode();
    if (code === "reload_required") {
      if (!binding.value.wasRejected) binding.apply({ type: "changes_refused" }).catch(onError);
      void poll.start();
    }
    if (isMending()) void renumbering.start();
  });

  return {
    isMending,
    /** Delta has taken records again, so its numbering and ours agree. */
    onDelivered() {
      if (binding.value.wasRejected) binding.apply({ type: "records_taken" }).catch(onError);
    },
    async stop() {
      isStopped = true;
      await Promise.all([poll.stop(), renumbering.stop()]);
    },
  };
}
