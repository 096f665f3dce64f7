import type { Arguments, Syntax } from "../cli/arguments.ts";
import { keyOf } from "./ids.ts";
import type { Producer, ThreadState } from "./state.ts";

/** The pair `--source` and `--external-id`. */
export interface ProducerId {
  key: string;
  source: string;
  externalId: string;
}

export const producerOptions: Syntax["options"] = { source: "text", "external-id": "text" };
export const producerRequired = ["source", "external-id"];

export function producerFrom(args: Arguments): ProducerId {
  const source = args.get("source");
  const externalId = args.get("external-id");
  return { key: keyOf(source, externalId), source, externalId };
}

/** A producer needs no registration: one that never appended starts at 1. */
export const producerIn = (state: ThreadState, { key, source, externalId }: ProducerId): Producer =>
  state.producers[key] ?? { source, externalId, nextSequence: 1, turn: null };

export const actorIdOf = (producerKey: string): string => `actor_${producerKey.slice(0, 12)}`;

/** The `producer` of a status and of a watch's `ready`. */
export function describeProducer(state: ThreadState, id: ProducerId): object {
  const { nextSequence, turn } = producerIn(state, id);
  return {
    source: id.source,
    external_id: id.externalId,
    actor_id: nextSequence > 1 ? actorIdOf(id.key) : null,
    next_sequence: nextSequence,
    turn: turn && { sequence: turn.sequence, status: turn.status },
  };
}
