import {
  createDeltaCli,
  createThreadView,
  type DeltaCli,
  type ThreadView,
  type WatchOptions,
} from "@delta-bridge/delta-cli";
import { readThreadLink } from "../pasted.ts";
import { toSessionError } from "../problems.ts";

export async function snapshotOf(delta: DeltaCli, thread: string, options: WatchOptions) {
  const view = createThreadView();
  for await (const frame of delta.watch(thread, options)) {
    view.apply(frame);
    if (view.live) break;
  }
  options.signal?.throwIfAborted();
  return view;
}

/** Whether a turn is running that is not the watching producer's. */
export const isOthersTurn = ({ turn, producerTurn }: ThreadView) =>
  turn.state === "running" && producerTurn?.status !== "running";

/** A thread as it is now. It saves nothing, and teammates do not see the reader. */
export const readThread = async (
  thread: string,
  { delta = createDeltaCli(), signal }: { delta?: DeltaCli; signal?: AbortSignal } = {},
): Promise<ThreadView> =>
  snapshotOf(delta, readThreadLink(thread), { signal }).catch((error: unknown) => {
    throw toSessionError(error);
  });
