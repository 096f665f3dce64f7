import { DeltaCliError } from "@delta-bridge/delta-cli";
import { producerOf, threadIdOf, type HeldBinding } from "../device/binding.ts";
import { problemOf, SessionError } from "../problems.ts";
import type { Context } from "../context.ts";

const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 30_000;

/** Safe to repeat: Delta answers with the same thread, and restarts an upload that has stalled. */
export async function createThread({ delta }: Context, binding: HeldBinding, signal: AbortSignal) {
  // Always private at first: the audience is let in once the thread is whole.
  const { organization } = binding.value;
  const intent = organization ? ({ organization, visibility: "private" } as const) : undefined;
  const created = await delta.createThread({ ...producerOf(binding), intent, signal });
  await binding.update({ threadId: created.thread_id });
}

/** Saves the thread's link and audience, and resolves to whether it has reached the server. */
async function checkUpload(context: Context, binding: HeldBinding, signal: AbortSignal) {
  const status = await context.delta.status(threadIdOf(binding), {
    ...producerOf(binding),
    signal,
  });
  const { url, upload } = status;
  if (url !== null) {
    const visibility = status.visibility === "private" ? "private" : binding.value.visibility;
    await binding.update({ url, visibility });
    context.changed();
  }
  if (upload?.state === "failed" && !upload.error?.retryable) {
    const cause = `Delta could not upload the thread: ${upload.error?.message ?? "no reason given"}`;
    throw new SessionError(problemOf(upload.error?.code ?? "failed", cause));
  }
  return url !== null && (upload === null || upload.state === "uploaded");
}

/** Resolves once the thread is on the server and has its link. No frame announces that. */
export async function awaitUpload(context: Context, binding: HeldBinding, signal: AbortSignal) {
  for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(waitMs * 1.5, LONGEST_WAIT_MS)) {
    try {
      if (await checkUpload(context, binding, signal))
        return await binding.update({ isUploaded: true });
    } catch (error) {
      if (!(error instanceof DeltaCliError && error.retryable)) throw error;
      context.log.error("status", error);
    }
    await context.clock.sleep(waitMs, signal);
  }
}
