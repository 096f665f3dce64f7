import type { DeltaCli, Mount } from "@delta-bridge/delta-cli";
import type { HeldBinding } from "../device/binding.ts";
import { createQueue } from "../queue.ts";

/** Keeps the binding's checkout mounted between `start()` and `stop()`. */
export function createFileSync(
  delta: DeltaCli,
  binding: HeldBinding,
  onFailure: (error: unknown) => void,
) {
  const inOrder = createQueue();
  let stopped = new AbortController();
  let mount: Mount | undefined;
  let failure: unknown;

  function fail(error: unknown) {
    mount = undefined;
    failure = error;
    onFailure(error);
  }

  async function run(signal: AbortSignal) {
    const { checkout } = binding.value;
    if (mount || !checkout) return;
    failure = undefined;
    try {
      mount = await delta.mountWorktree(checkout.reference, checkout.directory, { signal });
      void mount.ended.then((error) => error && fail(error));
    } catch (error) {
      if (!signal.aborted) fail(error);
    }
  }

  return {
    /** Why the files are not syncing, if they should be. */
    get failure() {
      return failure;
    },
    /** Resolves once the checkout is uploaded, or `failure` says why not. */
    start() {
      const { signal } = stopped;
      return inOrder(() => run(signal));
    },
    /** Signals the mount in this very tick, which may be the last before the window closes. */
    stop() {
      stopped.abort();
      stopped = new AbortController();
      return inOrder(async () => {
        await mount?.ended;
        mount = failure = undefined;
      });
    },
  };
}
