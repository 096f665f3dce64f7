import { DeltaCliError, type DeltaCli } from "@delta-bridge/delta-cli";

/** For this long after a thread was made, Delta may answer as if it were not there. */
export const FRESH_FOR_MS = 30 * 60_000;

const NOT_THERE = ["not_visible", "invalid_reference"];

/** Wraps a client so that "no such thread" counts as retryable while `isFresh` is true. */
export function patientWith(delta: DeltaCli, isFresh: () => boolean): DeltaCli {
  function rethrow(error: unknown): never {
    if (!(error instanceof DeltaCliError && NOT_THERE.includes(error.code) && isFresh()))
      throw error;
    const { code, reason, retryAfterMs, receipts } = error;
    const facts = { code, reason, retryAfterMs, receipts, retryable: true, cause: error };
    throw new DeltaCliError(`Delta is still setting up the thread (${error.message})`, facts);
  }
  const patient =
    <Args extends unknown[], Result>(command: (...args: Args) => Promise<Result>) =>
    (...args: Args) =>
      command(...args).catch(rethrow);

  return {
    ...delta,
    status: patient(delta.status.bind(delta)),
    append: patient(delta.append.bind(delta)),
    createThread: patient(delta.createThread.bind(delta)),
    shareThread: patient(delta.shareThread.bind(delta)),
    unshareThread: patient(delta.unshareThread.bind(delta)),
    invite: patient(delta.invite.bind(delta)),
    attachWorktree: patient(delta.attachWorktree.bind(delta)),
    mountWorktree: patient(delta.mountWorktree.bind(delta)),
    async *watch(...args) {
      try {
        yield* delta.watch(...args);
      } catch (error) {
        rethrow(error);
      }
    },
  };
}
