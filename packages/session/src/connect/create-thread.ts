import type { Context } from "../context.ts";
import type { HeldBinding } from "../device/bindings.ts";

/** Safe to repeat: Delta answers with the same thread, and restarts an upload that has stalled. */
export async function createThread(
  { delta, clock }: Context,
  binding: HeldBinding,
  signal: AbortSignal,
) {
  const { source, organization, externalId, creatorId = externalId } = binding.value;
  // Always private at first: the audience is let in once the thread is whole.
  const intent = organization ? ({ organization, visibility: "private" } as const) : undefined;
  const created = await delta.createThread({ source, externalId: creatorId, intent, signal });
  await binding.apply({ type: "thread_created", threadId: created.thread_id, atMs: clock.now() });
}
