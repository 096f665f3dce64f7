import { DeltaCliError } from "@delta-bridge/delta-cli";
import type { Context } from "../context.ts";
import { producerOf, storageOf, threadIdOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { detach } from "../files/attach.ts";
import type { Owed } from "../lifecycle.ts";
import { activeChildren, childStorage, removeRecords, type Storage } from "../record/storage.ts";

/** What ending an old turn has to know of the chat's own work. */
export interface OwnWriting {
  /** Resolves once nothing of an earlier producer is being written or uploaded. */
  settled(): Promise<unknown>;
}

interface Errand {
  context: Context;
  binding: HeldBinding;
  writing: OwnWriting;
  signal: AbortSignal;
}

/** Does one thing that Delta is owed, and saves that it is done. Each is safe to repeat. */
export async function fulfil(owed: Owed, errand: Errand): Promise<void> {
  const { context, binding, writing, signal } = errand;
  const { delta } = context;
  const thread = threadIdOf(binding);
  switch (owed.to) {
    case "make private":
      await delta.unshareThread(thread, { signal }).catch(unlessGone);
      return binding.apply({ type: "made_private" });
    case "detach":
      await writing.settled();
      await detach(delta, binding, owed.reference, signal).catch(unlessGone);
      return binding.apply({ type: "detached", reference: owed.reference });
    case "end turns":
      await writing.settled();
      await endTurns(owed, errand).catch(unlessGone);
      if (owed.producerId !== producerOf(binding).externalId)
        await removeRecords(storageOfProducer(binding, owed));
      return binding.apply({ type: "turns_ended", producerId: owed.producerId });
    case "let organization in": {
      const { url } = await delta.shareThread(thread, { signal });
      return binding.apply({ type: "organization_let_in", url });
    }
    case "invite": {
      const { url, results } = await delta.invite(thread, owed.emails, { signal });
      const invited = results
        .filter(({ status }) => status === "invited")
        .map(({ email }) => email);
      const refused = results.flatMap((result) =>
        result.status === "invited" ? [] : [{ email: result.email, message: result.message }],
      );
      return binding.apply({
        type: "invitations_answered",
        url,
        asked: owed.emails,
        invited,
        refused,
      });
    }
  }
}

/** A thread that was never uploaded will upload as private, and a deleted one has nothing to hide. */
function unlessGone(error: unknown): void {
  const isGone = error instanceof DeltaCliError && !error.retryable;
  if (!isGone || !["not_shared", "not_visible"].includes(error.code)) throw error;
}

type EndTurns = Extract<Owed, { to: "end turns" }>;

const storageOfProducer = (
  { directory, value }: HeldBinding,
  { producerId, childrenUnder }: EndTurns,
) => storageOf({ directory, value: { ...value, producerId, childrenUnder } });

/** The records that would have ended these turns are never sent, so the thread would stay busy. */
async function endTurns(owed: EndTurns, { context: { delta }, binding, signal }: Errand) {
  const { source } = binding.value;
  async function isRunning(thread: string, externalId: string) {
    const { producer } = await delta.status(thread, { source, externalId, signal });
    return producer?.turn?.status === "running";
  }
  async function endBelow(storage: Storage, under: string) {
    for (const { key, child } of await activeChildren(storage)) {
      const { reference } = child;
      if (reference !== undefined && (await isRunning(reference, `${under}-${key}`)))
        await delta.stopThread(reference, { signal });
      await endBelow(childStorage(storage, key), `${under}-${key}`);
    }
  }

  // `thread stop` ends whichever turn runs. No new turn of ours does, since its records wait.
  const thread = threadIdOf(binding);
  if (await isRunning(thread, owed.producerId)) await delta.stopThread(thread, { signal });
  await endBelow(storageOfProducer(binding, owed), owed.childrenUnder);
}
