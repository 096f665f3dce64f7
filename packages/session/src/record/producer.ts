import { randomUUID } from "node:crypto";
import type { AgentEvent } from "@delta-bridge/acp-records";
import type { Context } from "../context.ts";
import { childrenUnder, storageOf, type Binding, type HeldBinding } from "../device/binding.ts";
import { explain } from "../problems.ts";
import { destinationOf, type DestinationOptions } from "./destination.ts";
import { carryOver } from "./saved.ts";
import { openTrack, type TrackOptions } from "./track.ts";

export type ProducerOptions = Pick<TrackOptions, "onFenced"> & DestinationOptions;

/** A binding's track, which is replaced when the chat has to go on under a new id. */
export async function openProducer(
  context: Context,
  binding: HeldBinding,
  options: ProducerOptions,
) {
  const open = () =>
    openTrack(context, { ...options, destination: destinationOf(context, binding, options) });
  let track = await open();
  /** What is to be done to the next track, while there is none. */
  let held: (() => void)[] | undefined;
  let renewing: Promise<unknown> = Promise.resolve();

  function whenOpen(step: () => void) {
    if (held) held.push(step);
    else step();
  }

  async function renew(
    changes: (producerId: string) => Partial<Binding>,
    { withUnsent = true } = {},
  ) {
    const { stall } = track;
    const refusedIn =
      stall && explain(stall.error).code === "invalid_record" ? stall.directory : undefined;
    const producerId = randomUUID();
    const asked = changes(producerId);
    // Subagents keep their threads, unless the chat leaves its own or one of them is what is stuck.
    const keepsChildren = !asked.creatorId && stall?.directory === storageOf(binding).directory;
    const after = {
      ...asked,
      producerId,
      childrenUnder: keepsChildren ? childrenUnder(binding) : undefined,
      wasRejected: undefined,
    };
    const waiting: (() => void)[] = (held = []);
    track.cutShort("Recording moved on before this call finished.");
    try {
      await track.close();
      const next = storageOf({
        directory: binding.directory,
        value: { ...binding.value, ...after },
      });
      const cursor = asked.creatorId ? undefined : track.journal.progress.cursor;
      if (withUnsent) await carryOver(storageOf(binding), next, { refusedIn, cursor });
      await binding.update(after);
    } finally {
      track = await open();
      held = undefined;
      for (const step of waiting) step();
    }
  }

  return {
    get track() {
      return track;
    },
    record: (event: AgentEvent) => whenOpen(() => track.record(event)),
    cutShort: (why: string) => whenOpen(() => track.cutShort(why)),
    /** The old outbox is kept as it is, and what it had not sent is carried over as history. */
    renew(...how: Parameters<typeof renew>) {
      const renewed = renew(...how);
      renewing = renewed.catch(() => undefined);
      return renewed;
    },
    /** The track, once no renewal is under way. */
    settled: () => renewing.then(() => track),
  };
}
