import { DeltaCliError } from "@delta-bridge/delta-cli";
import type { Context } from "../context.ts";
import { whoseTurn } from "../deliver/stale-turns.ts";
import { producerOf, storageOf, threadOf } from "../device/binding.ts";
import type { HeldBinding } from "../device/bindings.ts";
import { detach } from "../files/attach.ts";
import type { Owed } from "../lifecycle.ts";
import { problemOf, SessionError } from "../problems.ts";
import { activeChildren, childStorage, removeRecords, type Storage } from "../record/storage.ts";

/** Lets a cleanup step wait for the chat's own writes. */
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

/** Carries out one pending request to Delta, and saves that it is done. Each is safe to repeat. */
export async function fulfil(owed: Owed, errand: Errand): Promise<void> {
  const { context, binding, writing, signal } = errand;
  const { delta } = context;
  const thread = threadOf(binding);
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
    case "end stranded turn":
      await endTurn(owed.producerId, errand).catch(unlessGone);
      return binding.apply({ type: "stranded_turn_ended", producerId: owed.producerId });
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

const statusOf = (thread: string, externalId: string, { context, binding, signal }: Errand) =>
  context.delta.status(thread, { source: binding.value.source, externalId, signal });

type Status = Awaited<ReturnType<typeof statusOf>>;

const isRunning = ({ producer }: Status) => producer?.turn?.status === "running";

const notYet = (what: string) => new DeltaCliError(what, { code: "failed", retryable: true });

/** Throws until all is uploaded: local records may yet start a turn, or a discard may lose its end. */
function requireUploaded({ upload }: Status) {
  if (upload?.error?.code === "reload_required")
    throw new SessionError(problemOf("reload_required", upload.error.message));
  if (upload?.state !== "queued" && upload?.state !== "uploading") return;
  throw notYet("Delta has not uploaded the last turn yet");
}

/** What `thread stop` prints is not known, so only a status can show that it worked. */
async function stopTurnOf(thread: string, externalId: string, errand: Errand) {
  await errand.context.delta.stopThread(thread, { signal: errand.signal });
  if (isRunning(await statusOf(thread, externalId, errand)))
    throw notYet("Delta has not ended the last turn yet");
}

/** `thread stop` ends whichever turn runs. No newer turn of ours does, since its records wait. */
async function endTurn(externalId: string, errand: Errand) {
  const { context, binding, signal } = errand;
  const thread = threadOf(binding);
  const status = await statusOf(thread, externalId, errand);
  if (!status.producer?.turn) return;
  if (!isRunning(status)) requireUploaded(status);
  // A status is this computer's view. It may miss a takeover, or count a turn's end that the server
  // never got, so the server is asked too.
  const producer = { source: binding.value.source, externalId };
  if ((await whoseTurn(context, thread, producer, signal)) === "ours")
    await stopTurnOf(thread, externalId, errand);
  else requireUploaded(status);
}

/** The records that would have ended these turns are never sent, so the thread would stay busy. */
async function endTurns(owed: EndTurns, errand: Errand) {
  async function endBelow(storage: Storage, under: string) {
    for (const { key, child } of await activeChildren(storage)) {
      const { reference } = child;
      if (
        reference !== undefined &&
        isRunning(await statusOf(reference, `${under}-${key}`, errand))
      )
        await stopTurnOf(reference, `${under}-${key}`, errand);
      await endBelow(childStorage(storage, key), `${under}-${key}`);
    }
  }

  await endTurn(owed.producerId, errand);
  await endBelow(storageOfProducer(errand.binding, owed), owed.childrenUnder);
}
