import {
  createDeltaCli,
  createThreadView,
  type DeltaCli,
  type ThreadView,
} from "@delta-bridge/delta-cli";
import { toSessionError } from "../problems.ts";

/** A thread as it is now. It binds nothing, and nobody sees the reader. */
export async function readThread(
  thread: string,
  { delta = createDeltaCli(), signal }: { delta?: DeltaCli; signal?: AbortSignal } = {},
): Promise<ThreadView> {
  const view = createThreadView();
  try {
    for await (const frame of delta.watch(thread.trim(), { signal })) {
      view.apply(frame);
      if (view.live) break;
    }
    signal?.throwIfAborted();
  } catch (error) {
    throw toSessionError(error);
  }
  return view;
}
