import { DeltaCliError, type DeltaCli } from "@delta-bridge/delta-cli";
import type { Send } from "@delta-bridge/outbox";
import { confirmAccount } from "../connect/account.ts";
import { producerOf, threadIdOf, type HeldBinding } from "../device/binding.ts";
import type { Log } from "../device/log.ts";
import { SessionError } from "../problems.ts";

export interface SenderOptions {
  delta: DeltaCli;
  binding: HeldBinding;
  log: Log;
  /** The first number that was free when the outbox opened. */
  firstNewSequence: () => number;
}

/** Delivers an outbox's batches to its thread, one `thread append` each. */
export function createSender({ delta, binding, log, firstNewSequence }: SenderOptions): Send {
  let isAccountConfirmed = false;
  let isNumberingConfirmed = false;

  /** Delta may answer `duplicate` to new content under a used number, which would lose it. */
  async function confirmNumbering(oldestUnsent: number, signal: AbortSignal) {
    const { producer } = await delta.status(threadIdOf(binding), {
      ...producerOf(binding),
      signal,
    });
    const expected = producer?.next_sequence ?? 1;
    if (expected >= oldestUnsent && expected <= firstNewSequence()) return;
    throw new SessionError({
      code: "sequence_mismatch",
      cause: `Delta expects record ${expected} next, but this computer is at ${oldestUnsent}. One of them may have been restored from a backup.`,
      cure: `The unsent records are kept in ${binding.directory}. Restore the latest copy of that folder, or move it away to share this chat in a new thread.`,
    });
  }

  return async (records, signal) => {
    try {
      if (!isAccountConfirmed) await confirmAccount(delta, binding.value.account, signal);
      isAccountConfirmed = true;
      if (!isNumberingConfirmed) await confirmNumbering(records[0]?.sequence ?? 1, signal);
      isNumberingConfirmed = true;

      const receipts = await delta.append(
        threadIdOf(binding),
        records.map(({ line }) => line),
        {
          ...producerOf(binding),
          producerName: binding.value.agentName,
          acknowledge: "local",
          signal,
        },
      );
      return { acknowledged: receipts.length };
    } catch (error) {
      if (!signal.aborted) log.error("append", error);
      // Signing in again may have been the cure, and it may be someone else who did.
      isAccountConfirmed = false;
      if (!(error instanceof DeltaCliError)) throw error;
      const { receipts, retryable, retryAfterMs, code } = error;
      return {
        acknowledged: receipts.length,
        failure: { error, retryable, retryAfterMs, timedOut: code === "timeout" },
      };
    }
  };
}
